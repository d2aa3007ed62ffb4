// The keyboard, and so a presenter's clicker.

import { useLayoutEffect } from "preact/hooks";
import { dialog } from "./slots.ts";

/** What the keys do in the part now on stage. */
export interface Remote {
  forward?(event: KeyboardEvent): void;
  back?(): void;
  toggle?(): void;
  home?(): void;
  end?(): void;
  close?(): void;
}

/** By key in lower case. `escape` is for when there is nothing to close. */
export type Shortcuts = Record<string, ((event: KeyboardEvent) => void) | undefined>;

let remote: Remote | null = null;
/** Where and when a finger or the mouse last came down. */
export let lastPress: PointerEvent | undefined;

/** Take the keys while this component is on stage. */
export function useRemote(actions: Remote): void {
  useLayoutEffect(() => {
    remote = actions;
    return () => {
      if (remote === actions) remote = null;
    };
  });
}

/** Does what Esc does, and tells whether there was anything to close. */
export function closeTopmost(): boolean {
  const menu = document.querySelector<HTMLDetailsElement>(".bar details[open]");
  const close = dialog.peek()
    ? () => dialog.value = null
    : menu
    ? () => menu.open = false
    : remote?.close;
  close?.();
  return !!close;
}

const ACTIONS: Record<string, keyof Remote | undefined> = {
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "toggle",
  Home: "home",
  End: "end",
  Escape: "close",
};

export function listenToKeys(shortcuts: Shortcuts): void {
  // Space presses a control reached by Tab. After a click it still means play or pause.
  let focusedBy: "tab" | "pointer" | undefined;
  addEventListener("pointerdown", (event) => {
    focusedBy = "pointer";
    lastPress = event;
  });
  addEventListener("change", ({ target }) => {
    // Left focused, a list would take the letter keys.
    if (target instanceof HTMLSelectElement && focusedBy === "pointer") target.blur();
  });
  addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (key === "Tab") focusedBy = "tab";
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (dialog.peek() || target.isContentEditable) return;
    if (target.matches("textarea, input[type=text]")) return;
    const onControl = focusedBy === "tab" && target.matches("button, select, [type=checkbox]");
    if (key === " " && onControl) return;
    const name = ACTIONS[key];
    if (!name && target.matches("select")) return; // there a letter picks an option
    const action = (name && remote?.[name]) ?? shortcuts[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    // In presenter mode the header stays down for as long as it has the focus.
    if (target.closest(focusedBy === "pointer" ? "header" : "[data-presenting] header")) {
      target.blur();
    }
    if (!event.repeat || name === "forward" || name === "back") action(event);
  });
}
