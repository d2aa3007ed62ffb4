// What this tab has on the projector, noted so that a reload brings it back.

import type { CellName } from "../../core/types.ts";
import { tabStorage, TEACHING } from "../../kit.ts";

const PROJECTED = "projected";

/** A board can lie over a program. A program has no cell once it has been edited or replaced. */
export interface Projected {
  program?: { code: string; cell?: CellName };
  board?: { code: string; cell: CellName };
}

export const projected = (): Projected => JSON.parse(tabStorage.get(PROJECTED) ?? "{}");

export function noteProjected(change: Projected): void {
  tabStorage.set(PROJECTED, JSON.stringify({ ...projected(), ...change }));
  // A page loads this part of the code only if its tab has that entry, even one that names no class.
  if (!tabStorage.get(TEACHING)) tabStorage.set(TEACHING, "none");
}

export const forgetProjected = (): void => tabStorage.set(PROJECTED, null);
