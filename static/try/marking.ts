import { ask, type Frame, type Say, search, type Square } from "../core.ts";
import { useLatest } from "../parts/answers.ts";
import type { Question, Truth } from "../parts/Question.tsx";

export interface Marking {
  right: boolean;
  truth: Truth;
  why: Say | null;
  /** The solution or the end, if that is what the right answer leads to. */
  ending: Frame | null;
}

export function useQuestion(step?: number): { question: Question; frame: Frame } | undefined {
  return useLatest(
    "question",
    step === undefined ? null : { n: search.value.n, algo: "mark", step },
  );
}

export function mark(step: number, squares: Square[]): Promise<Marking> {
  return ask("check", { n: search.value.n, step, squares });
}
