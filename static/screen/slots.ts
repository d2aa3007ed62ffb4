// What lies over the screen for a while, and is in no link. Modules loaded on demand fill these.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Refused } from "../core/net.ts";
import { search, shown } from "./current.ts";

export const dialog = signal<ComponentType | null>(null);
/** A question or a print preview takes the whole stage, so that nothing shows what comes next. */
export const takeover = signal<ComponentType | null>(null);
/** Whether a class's question is up. The class is then on this step, so Back must not leave it. */
export const classIsAsked = signal(false);
/** Whether the form that asks for a class's code is open, which has an address of its own. */
export const joining = signal(false);
/** Whether a panel beside the board is open, which needs the frames around the one shown. */
export const panelIsOpen = signal(false);
/** The fragment that carries the program in Your code's editor. It is for shared links only. */
export const programFragment = signal("");
export const role = signal<"teacher" | "student" | "homework" | null>(null);
/** Under this name a tab remembers, across reloads, the code of the class that it steers. */
export const TEACHING = "teaching";

export const onPlayer = (): boolean => shown.view.peek() === "watch" && !takeover.peek();

/** The result of a press, or a silent refusal if the user has gone elsewhere while it was awaited. */
export async function unlessLeft<T>(coming: Promise<T>): Promise<T> {
  const where = () => [shown.view, shown.mode, search, dialog, takeover].map((each) => each.peek());
  const [before, result] = [where(), await coming];
  if (where().every((now, at) => now === before[at])) return result;
  throw new Refused({ code: "cancelled", message: "", values: {} });
}
