// A second press must not act on something that the user has not yet seen.

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { complain, lastPress } from "../kit.ts";

/** Longer than a double tap or a clicker's bounce, and shorter than it takes to read anything. */
const SETTLE_MS = 400;

/** Whether the screen has only just moved on, so that another button may lie under the finger. */
export const settling = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

export function settle(): void {
  settling.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => settling.value = false, SETTLE_MS);
}

/** Covers the spot that has just been pressed, for as long as a second tap may follow. */
function shieldLastPress(): void {
  const left = lastPress ? lastPress.timeStamp + SETTLE_MS - performance.now() : 0;
  if (left <= 0) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${lastPress!.clientX}px`, top: `${lastPress!.clientY}px` });
  shield.onmousedown = (event) => event.preventDefault(); // so that the focus stays where it is
  // An open dialog lies above everything else.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), left);
}

/** For a part that a press brings or takes away, which puts other controls under the finger. */
export function useShield(): void {
  useLayoutEffect(() => {
    shieldLastPress();
    return shieldLastPress;
  }, []);
}

/** Runs one action at a time, and shows its failure. Gives whether one is under way too. */
export function useOneAtATime(): [run: (action: () => unknown) => void, busy: boolean] {
  const busy = useSignal(false);
  const run = async (action: () => unknown) => {
    if (busy.peek()) return;
    try {
      const result = action();
      busy.value = result instanceof Promise;
      await result;
    } catch (error) {
      complain(error);
    }
    busy.value = false;
  };
  return [run, busy.value];
}
