import type { ComponentChildren, JSX } from "preact";
import { t } from "../kit.ts";

/** Stands where an answer from the server will be. It fades in, so a short wait shows nothing. */
export function Waiting({ children }: { children?: ComponentChildren }): JSX.Element {
  return <p role="status" class="waiting">{t("page.waiting")} {children}</p>;
}
