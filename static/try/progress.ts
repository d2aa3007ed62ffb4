// What this browser remembers of a student's practice. It is read and written here alone.

import type { Signal } from "@preact/signals";
import type { ExerciseWork, QuizWork, Square } from "../core/types.ts";
import { boot } from "../kit.ts";
import { stored } from "../parts/stored.ts";

/** How the names of all these values begin. */
export const WORK_PREFIXES = ["quiz.", "answers.", "exercise."];

// The most that app/practice/work.py will grade.
const MOST_ANSWERS = 1500;
const MOST_SQUARES = 5000;

/** The score here is for the student's own screen. A teacher's is worked out from `answers`. */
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
  /** Every try, right or wrong, from the step `start` on. Both are absent before the first. */
  answers?: Square[][];
  start?: number;
}

export const NEW_EXERCISE: Exercise = { step: 0, moves: 0, clean: 0, slipped: false };

/** A link can name the step to start from, but never overrules work that is stored. */
export function exerciseAt(n: number): Signal<Exercise> {
  const { link } = boot;
  const step = link.view === "try" && link.mode === "be" && link.n === n ? link.step : 0;
  return stored(`exercise.${n}`, { ...NEW_EXERCISE, step });
}

/** The exercise with one more try in its record, unless that is full. */
export function withTry(exercise: Exercise, squares: Square[]): Exercise {
  const { start = exercise.step, answers = [] } = exercise;
  const isFull = answers.length >= MOST_ANSWERS || answers.flat().length >= MOST_SQUARES;
  return { ...exercise, start, answers: isFull ? answers : [...answers, squares] };
}

export function exerciseWork(n: number): ExerciseWork {
  const { step, start = step, answers = [] } = exerciseAt(n).value;
  return { task: "be", n, start, answers };
}

export const quizAnswers = (n: number, seed: number): Signal<Square[][]> =>
  stored(`answers.${n}.${seed}`, []);

export const quizWork = (n: number, seed: number): QuizWork => ({
  task: "quiz",
  n,
  seed,
  answers: quizAnswers(n, seed).value,
});

/** Whether each answer was right, from the time when this quiz's link gave other questions. */
export const earlierQuiz = (n: number, seed: number): boolean[] =>
  stored<boolean[]>(`quiz.${n}.${seed}`, []).value;
