import { useLayoutEffect } from "preact/hooks";
import { dialog } from "./state.ts";

/** What the keys, and so a presenter's clicker, do in the part now on stage. */
export interface Remote {
  forward?(event: KeyboardEvent): void;
  back?(): void;
  toggle?(): void;
  home?(): void;
  end?(): void;
  close?(): void;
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
  Escape: "close",
};

export function listenToKeys(shortcuts: Shortcuts): void {
  // Space presses a control reached by Tab. After a click it still means play or pause.
  let focusedBy: "tab" | "pointer" | undefined;
  // Left focused, a list would take the clicker's keys, and the presenter's header would stay down.
  const release = (target: HTMLElement) => focusedBy === "pointer" && target.blur();
  addEventListener("pointerdown", () => focusedBy = "pointer");
  addEventListener(
    "change",
    ({ target }) => target instanceof HTMLSelectElement && release(target),
  );
  addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (key === "Tab") focusedBy = "tab";
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (dialog.peek() || target.matches("textarea, input[type=text]")) return;
    const onControl = focusedBy === "tab" && target.matches("button, select, [type=checkbox]");
    if (key === " " && onControl) return;
    const name = ACTIONS[key];
    const action = name ? remote?.[name] : shortcuts[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (target.closest("header")) release(target);
    if (!event.repeat || name === "forward" || name === "back") action(event);
  });
}
