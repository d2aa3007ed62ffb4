// What is on screen, as one value. It has the fields of a link, as Python reads them.

import type { Algo, Link, Search, Square } from "../core/types.ts";

export interface Screen extends Link {
  /** In Your code, a program that came with the link and has not been edited. */
  fragment: string;
}

export type Algos = Record<string, Algo>;

export const algoWithRole = (algos: Algos, role: Algo["role"]): string =>
  Object.keys(algos).find((name) => algos[name].role === role)!;

/** The screen's search by some strategy, with the given queens and the seed if it takes them. */
export function searchOf(screen: Screen, algos: Algos, algo = screen.algo): Search {
  const { takes_given, default_seed } = algos[algo];
  const seed = default_seed === null ? null : screen.seed ?? default_seed;
  return { n: screen.n, algo, given: takes_given ? screen.given : [], seed };
}

export function rivalOf({ algo, rival }: Screen, algos: Algos): string {
  return rival ?? algoWithRole(algos, algos[algo].role === "rival" ? "default" : "rival");
}

/** The fields that decide what the present view shows. A class's pages agree on these. */
export function essentialsOf(screen: Screen, algos: Algos): Partial<Screen> {
  const { view, n, step, mode, quiz, solution, grouped, rival, work, example } = screen;
  const search = searchOf(screen, algos);
  const seed = search.seed ?? searchOf(screen, algos, rivalOf(screen, algos)).seed;
  const byRows = algos[screen.algo].by_rows; // which decides how a typed list is read
  const details: Record<Screen["view"], Partial<Screen>> = {
    watch: { ...search, step },
    try: { ...byRows && { algo: search.algo }, mode, ...mode === "quiz" && { quiz } },
    code: { example },
    solutions: { solution, grouped },
    compare: { ...search, seed, rival, work },
  };
  return { view, n, ...details[view] };
}

const named = (squares: Square[] = []) => squares.map(([col, row]) => `r${row}c${col}`).join("-");

/** The query and fragment that open a screen. It leaves out whatever goes without saying. */
export function addressOf(screen: Screen, algos: Algos): string {
  const { view, mode, lang, panel, listing, stride, queens, code, homework, tasks, fragment } =
    screen;
  const essentials = essentialsOf(screen, algos);
  const fields = {
    ...essentials,
    view: view !== "watch" && view,
    given: named(essentials.given),
    grouped: essentials.grouped ? 1 : null,
    lang,
    ...view === "watch" && {
      panel,
      listing: listing !== "python" && listing,
      stride: stride !== "steps" && stride,
    },
    queens: view === "try" && mode === "free" && named(queens),
    class: code,
    homework,
    tasks: tasks.map(({ name }) => name).join("-"),
  };
  const set = Object.entries(fields).filter(([, value]) => value || value === 0);
  const query = new URLSearchParams(set.map(([name, value]) => [name, String(value)]));
  return `?${query}${view === "code" && fragment ? `#${fragment}` : ""}`;
}
