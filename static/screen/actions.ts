// Every way in which the screen can change. Each action gives the fields that it changes.

import type { Alert } from "../core/notices.ts";
import type { ClassState, Square, Task } from "../core/types.ts";
import { type Algos, algoWithRole, rivalOf, type Screen } from "./screen.ts";

/** A notice tells the user of something that the action could not do, or could not keep. */
export type Change = Partial<Screen> & { notice?: Alert };
export type Action = (screen: Screen, algos: Algos) => Change;

const setting = <F extends keyof Screen>(field: F) => (value: Screen[F]): Action => () => ({
  [field]: value,
});

export const showView = setting("view");
export const chooseLanguage = setting("lang");
export const openPanel = setting("panel");
export const chooseListing = setting("listing");
export const chooseStride = setting("stride");
export const chooseMode = setting("mode");
export const placeQueens = setting("queens");
export const chooseQuiz = setting("quiz");
export const turnToSolution = setting("solution");
export const setRaceClock = setting("work");
export const openExample = setting("example");
/** The code of the class that this page follows or is joining, or null for none. */
export const attendClass = setting("code");

export const groupSolutions = (grouped: boolean): Action => () => ({ grouped, solution: 1 });
export const chooseRival = (rival: string): Action => () => ({ rival, work: 0 });
export const clearGiven: Action = () => ({ given: [], step: 0, work: 0 });

const tooLarge = (algo: string, algos: Algos): Alert => ({
  key: "error.n_too_large",
  values: { algo, most: algos[algo].largest_n },
});

/** What belongs to one N has no meaning at another. */
const resized = (screen: Screen, n: number): Change =>
  n === screen.n ? {} : { n, given: [], queens: [], step: 0, work: 0, solution: 1 };

export const chooseSize = (n: number): Action => (screen, algos) => {
  const { algo, given, view } = screen;
  const change = resized(screen, n);
  if (n > algos[algo].largest_n) {
    const notice = tooLarge(algo, algos);
    if (view === "watch") return { notice };
    // The other views can show any N, so there it is the strategy that gives way.
    return { ...change, algo: algoWithRole(algos, "default"), notice };
  }
  const losesGiven = change.given && given.length && (view === "watch" || view === "compare");
  return losesGiven ? { ...change, notice: { key: "page.given_resized" } } : change;
};

export const chooseAlgo = (algo: string): Action => (screen, algos) => {
  if (screen.n > algos[algo].largest_n) return { notice: tooLarge(algo, algos) };
  // The textbook programs take the same steps, so a class can see one step in each.
  const sameSteps = String(algos[algo].phases) === String(algos[screen.algo].phases);
  const rival = screen.view === "compare" ? rivalOf(screen, algos) : screen.rival;
  const change = { algo, rival, step: sameSteps ? screen.step : 0, work: 0 };
  if (algos[algo].takes_given || !screen.given.length) return change;
  return { ...change, given: [], notice: { key: "page.given_not_taken", values: { algo } } };
};

/** Watch the usual strategy at a step, as the gallery and free play offer. */
export const watchAt = (step: number, given: Square[] = []): Action => (_, algos) => ({
  view: "watch",
  algo: algoWithRole(algos, "default"),
  given,
  step,
});

export const openTask = ({ kind, n, seed }: Task): Action => (screen, algos) =>
  kind === "code" ? { view: "code", example: null, fragment: "" } : {
    ...chooseSize(n)({ ...screen, view: "try" }, algos),
    view: "try",
    mode: kind,
    ...kind === "quiz" && { quiz: seed },
  };

export const dropHomework: Action = () => ({ homework: null, tasks: [] });

/** Back and Forward return to an earlier screen, but in the present language and class. */
export const restore = (earlier: Screen): Action => ({ lang, code, homework, tasks }) => ({
  ...earlier,
  lang,
  code,
  homework,
  tasks,
});

const SHARED = [
  "view",
  "n",
  "algo",
  "given",
  "seed",
  "step",
  "mode",
  "quiz",
  "rival",
  "work",
  "solution",
  "grouped",
] as const;
type Shared = Pick<ClassState, typeof SHARED[number]>;

/** The part of a screen that a teacher shares with the class. */
export const sharedPart = (from: Screen | Shared): Shared =>
  Object.fromEntries(SHARED.map((field) => [field, from[field]])) as Shared;

export const followClass = (state: Shared): Action => (screen) => ({
  ...resized(screen, state.n),
  ...sharedPart(state),
});
