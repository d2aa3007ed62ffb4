import { dialog, load } from "../../kit.ts";
import type { Keyed } from "../owned.ts";

/** The grid loads on demand, so that a student's phone never fetches it. */
export async function openGrid({ code, key }: Keyed): Promise<void> {
  const { gridOf } = await load(() => import("./GridDialog.tsx"));
  dialog.value = gridOf({ code, key });
}
