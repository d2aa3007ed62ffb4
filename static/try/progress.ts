// What this browser remembers of a student's practice. It is read and written here alone.

import type { Signal } from "@preact/signals";
import { boot } from "../kit.ts";
import { stored } from "../parts/stored.ts";

export interface Exercise {
  /** The step of the next question. */
  step: number;
  moves: number;
  /** How many of the moves were made without a mistake first. */
  clean: number;
  /** Whether the next move has had a mistake already. */
  slipped: boolean;
  /** The step of the solution or the end, once the last move has been made. */
  ended?: number;
}

export const NEW_EXERCISE: Exercise = { step: 0, moves: 0, clean: 0, slipped: false };

/** A link can name the step to start from, but never overrules work that is stored. */
export function exerciseAt(n: number): Signal<Exercise> {
  const { link } = boot;
  const step = link.view === "try" && link.mode === "be" && link.n === n ? link.step : 0;
  return stored(`exercise.${n}`, { ...NEW_EXERCISE, step });
}

/** Whether each answer so far was right. */
export const quizResults = (n: number, seed: number): Signal<boolean[]> =>
  stored(`quiz.${n}.${seed}`, []);
