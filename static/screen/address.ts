// Keeps the address bar and the browser's history in step with the screen.

import { computed, effect } from "@preact/signals";
import { boot } from "../core/boot.ts";
import { tabStorage } from "../core/storage.ts";
import { restore } from "./actions.ts";
import { act, algos, player, screen } from "./current.ts";
import { addressOf, type Screen } from "./screen.ts";
import { classIsAsked, dialog, joining, takeover } from "./slots.ts";

// Safari throws after 100 changes of address in 30 seconds. These allow about 90.
const BURST = 30;
const REFILL_MS = 500;
const UNWRITTEN = "address";

const present = () => location.pathname + location.search + location.hash;
const home = boot.shell === "join" ? "/" : location.pathname;
const pathOf = (at: Screen) => home + addressOf(at, algos);

export function keepAddress(): void {
  const wanted = computed(() => {
    const { lang } = screen.value;
    return joining.value ? `/join${lang ? `?lang=${lang}` : ""}` : pathOf(screen.value);
  });
  let allowance = BURST;
  /** The newest screen that belongs to the history's present entry. */
  let entry = screen.peek();

  const write = (how: "pushState" | "replaceState", at: Screen, address: string) => {
    allowance--;
    history[how](at, "", location.origin + address); // A path typed with // would name a host.
  };
  const catchUp = () => {
    const now = screen.peek();
    if (allowance > 0 && now.view !== entry.view) {
      // Back returns to the view before, on the step at which it was left.
      if (pathOf(entry) !== present()) write("replaceState", entry, pathOf(entry));
      write("pushState", entry = now, wanted.peek());
    } else if (allowance > 0 && (wanted.peek() !== present() || !history.state)) {
      write("replaceState", now, wanted.peek());
    }
  };
  effect(() => {
    if (screen.value.view === entry.view) entry = screen.value;
    if (wanted.value && !player.playing.value) catchUp();
  });
  setInterval(() => {
    allowance = Math.min(BURST, allowance + 1);
    catchUp();
  }, REFILL_MS);

  addEventListener("popstate", ({ state }: { state: Screen | null }) => {
    if (classIsAsked.peek()) return write("pushState", screen.peek(), wanted.peek());
    // An entry with no screen is an address that was typed, and only Python reads those.
    if (!state) {
      allowance = -Infinity;
      return location.reload();
    }
    entry = state;
    dialog.value = takeover.value = null;
    act(restore(state));
  });

  if (boot.shell === "embed") return;
  // A page that is left before its address has caught up still returns to the step it showed.
  addEventListener("pagehide", () => {
    const isBehind = allowance > -Infinity && wanted.peek() !== present();
    tabStorage.set(UNWRITTEN, isBehind ? `${present()} ${wanted.peek()}` : null);
  });
  const [left, unwritten] = tabStorage.get(UNWRITTEN)?.split(" ") ?? [];
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (unwritten && arrival?.type !== "navigate" && arrival?.name.endsWith(left)) {
    location.replace(location.origin + unwritten);
  }
}
