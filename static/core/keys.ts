import { useLayoutEffect } from "preact/hooks";
import { dialog } from "./state.ts";

/** What the keys, and so a presenter's clicker, do in the part now on stage. */
export interface Remote {
  forward(): void;
  back?(): void;
  toggle?(): void;
  home?(): void;
  end?(): void;
}

export type Shortcuts = Record<string, ((event: KeyboardEvent) => void) | undefined>;

let remote: Remote | null = null;

/** Take the keys while this component is on stage. */
export function useRemote(actions: Remote): void {
  useLayoutEffect(() => {
    remote = actions;
    return () => {
      if (remote === actions) remote = null;
    };
  });
}

const ACTIONS: Record<string, keyof Remote | undefined> = {
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "toggle",
  Home: "home",
  End: "end",
};

export function listenToKeys(shortcuts: Shortcuts): void {
  // Space presses a control reached by Tab. After a click it still means play or pause.
  let tabbed = false;
  addEventListener("pointerdown", () => tabbed = false);
  addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as Element;
    tabbed ||= key === "Tab";
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (dialog.peek() || target.matches("textarea, input[type=text]")) return;
    if (key === " " && tabbed && target.matches("button, select, input[type=checkbox]")) return;
    const name = ACTIONS[key];
    const action = name ? remote?.[name] : shortcuts[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || name === "forward" || name === "back") action(event);
  });
}
