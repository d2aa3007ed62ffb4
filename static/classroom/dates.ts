import { t } from "../kit.ts";

export const date = (seconds: number, timeStyle?: "short"): string =>
  new Date(1000 * seconds).toLocaleString(t("language.tag"), { dateStyle: "medium", timeStyle });
