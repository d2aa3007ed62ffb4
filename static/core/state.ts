// What is on screen. `place` names it, for the address bar, for links and for a class.

import { batch, computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Player } from "../player/player.ts";
import { boot } from "./boot.ts";
import { clearAlerts, warn } from "./notices.ts";
import type { Search, Square } from "./types.ts";
import { t } from "./words.ts";

const { link } = boot;

export const player = new Player("main", link.search);
export const search = player.search;
export const algo = computed(() => boot.algos[search.value.algo]);
export const view = signal(boot.shell === "page" ? link.view : "watch");
export const panel = signal(link.panel);
export const mode = signal(link.mode);
export const queens = signal(link.queens);
/** The step that a student has reached in "Be the algorithm". */
export const turn = signal(link.mode === "be" ? link.step : 0);
export const quiz = signal(link.quiz);
export const solution = signal(link.solution);
export const grouped = signal(link.grouped);
export const rival = signal(link.rival);
export const work = signal(link.work);
export const chosenLang = signal(link.lang);
/** Of the class that this page follows, or is joining. */
export const classCode = signal(boot.shell === "embed" ? null : link.code);
export const role = signal<"teacher" | "student" | null>(null);
/** Under this name a tab remembers, across reloads, the code of the class that it steers. */
export const TEACHING = "queenstep.teaching";
export const reach = signal(boot.reach);

/** Parts that modules loaded on demand put on the page. */
export const dialog = signal<ComponentType | null>(null);
export const banner = signal<ComponentType | null>(null);
/** A question takes the whole stage, so that nothing shows what comes next. */
export const takeover = signal<ComponentType | null>(null);

export const onPlayer = (): boolean => view.peek() === "watch" && !takeover.peek();

export interface Place extends Partial<Search> {
  view: string;
  n: number;
  step?: number;
  mode?: string;
  quiz?: number;
  solution?: number;
  grouped?: boolean;
  rival?: string | null;
  work?: number;
}

export const place = computed((): Place => {
  const { n, algo, given, seed } = search.value;
  const chance = boot.algos[algo].default_seed === null ? null : seed;
  const details: Record<string, () => Partial<Place>> = {
    watch: () => ({ algo, given, seed: chance, step: player.frame.value?.step ?? player.asked }),
    try: () => ({ mode: mode.value, quiz: mode.value === "quiz" ? quiz.value : undefined }),
    solutions: () => ({ solution: solution.value, grouped: grouped.value }),
    compare: () => ({ algo, rival: rival.value, work: work.value }),
  };
  return { view: view.value, n, ...details[view.value]() };
});

export function searchFor(n: number, algo: string, given: Square[] = []): Search {
  return { n, algo, given, seed: boot.algos[algo].default_seed };
}

/** Change N or the strategy, and start the view over. */
export function choose(n: number, name: string): void {
  const most = boot.algos[name].largest_n;
  const tooLarge = n > most;
  clearAlerts();
  if (tooLarge) warn("error.n_too_large", { algo: t(`algo.${name}`), most });
  if (tooLarge && view.peek() === "watch") return;
  const sameSize = n === search.peek().n;
  // The textbook programs take the same steps, so a class can see one step in each.
  const sameSteps = sameSize && String(boot.algos[name].phases) === String(algo.peek().phases);
  batch(() => {
    if (!sameSize) forgetBoards();
    work.value = 0;
    player.open(searchFor(n, tooLarge ? "mark" : name), sameSteps ? player.frame.peek()?.step : 0);
  });
}

/** What belongs to one N has no meaning at another. */
export function forgetBoards(): void {
  queens.value = [];
  turn.value = 0;
  solution.value = 1;
}

export function watch(what: Search, step: number): void {
  batch(() => {
    if (what.n !== search.peek().n) forgetBoards();
    player.open(what, step);
    view.value = "watch";
  });
}
