// A second press must not act on something that the user has not yet seen.

import { signal, useSignal } from "@preact/signals";
import { complain } from "../kit.ts";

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
