import { computed, effect } from "@preact/signals";
import { boot } from "./boot.ts";
import {
  chosenLang,
  classCode,
  panel,
  type Place,
  place,
  player,
  queens,
  turn,
  view,
} from "./state.ts";
import { tabStorage } from "./storage.ts";
import type { Square } from "./types.ts";

const named = (squares?: Square[]) => squares?.map(([col, row]) => `r${row}c${col}`).join("-");

/** The query that opens a place. It leaves out what is empty or goes without saying. */
export function queryOf(where: Place, more: Record<string, unknown> = {}): string {
  const { view, given, grouped, ...rest } = where;
  const fields = {
    view: view === "watch" ? null : view,
    ...rest,
    given: named(given),
    grouped: grouped ? 1 : null,
    lang: chosenLang.value,
    ...more,
  };
  const set = Object.entries(fields).filter(([, value]) => (value ?? "") !== "");
  return `?${new URLSearchParams(set.map(([name, value]) => [name, String(value)]))}`;
}

export const query = computed(() => {
  const where = place.value;
  return queryOf(where, {
    panel: where.view === "watch" ? panel.value : null,
    queens: where.mode === "free" ? named(queens.value) : null,
    ...where.mode === "be" && { step: turn.value },
  });
});

// Safari throws after 100 changes of address in 30 seconds. These allow 90.
const BURST = 30;
const REFILL_MS = 500;
const UNWRITTEN = "queenstep.address";

export function keepAddress(): void {
  const wanted = computed(() =>
    (boot.shell === "embed" ? "/embed" : "/") + query.value +
    (classCode.value ? `&class=${encodeURIComponent(classCode.value)}` : "")
  );
  let [allowance, writtenView, wentBack] = [BURST, view.peek(), false];
  const isCurrent = () => wentBack || wanted.peek() === location.pathname + location.search;
  const write = () => {
    if (allowance < 1 || isCurrent()) return;
    allowance--;
    // Back returns to the view before, and not to each of its steps.
    history[view.peek() === writtenView ? "replaceState" : "pushState"](null, "", wanted.peek());
    writtenView = view.peek();
  };
  addEventListener("popstate", () => {
    wentBack = true;
    location.reload();
  });
  setInterval(() => {
    allowance = Math.min(BURST, allowance + 1);
    write();
  }, REFILL_MS);
  effect(() => {
    if (wanted.value && !player.playing.value) write();
  });
  if (boot.shell === "embed") return;
  // A reload that comes before the address has caught up still returns to the step shown.
  addEventListener(
    "pagehide",
    () => tabStorage.setItem(UNWRITTEN, isCurrent() ? "" : wanted.peek()),
  );
  const unwritten = tabStorage.getItem(UNWRITTEN);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (unwritten && arrival?.type === "reload") location.replace(unwritten);
}
