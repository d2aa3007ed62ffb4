import type { Task } from "../core/types.ts";
import { t } from "../kit.ts";

export const PROGRAM: Task = { name: "code", kind: "code", n: 0, seed: 0 };

export const quizTask = (n: number, seed: number): Task => ({
  name: `quiz.${n}.${seed}`,
  kind: "quiz",
  n,
  seed,
});

export const exerciseTask = (n: number): Task => ({ name: `be.${n}`, kind: "be", n, seed: 0 });

export function taskNamed(name: string): Task {
  const [kind, n = 0, seed = 0] = name.split(".");
  return { name, kind: kind as Task["kind"], n: Number(n), seed: Number(seed) };
}

export const titleOf = ({ kind, n, seed }: Task): string =>
  t(`task.${kind}`, { n, seed: String(seed) });
