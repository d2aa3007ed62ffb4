import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Posed } from "../core/types.ts";
import { algos, algoWithRole, ask, complain } from "../kit.ts";

const KEPT = 20;
const known = signal<{ n: number; posed: Posed }[]>([]);

const find = (n: number, step?: number) =>
  known.value.find((each) => each.n === n && each.posed.question.step === step)?.posed;

/** Fetched ahead of its turn, a question follows the last with no empty stage between them. */
export async function fetchQuestion(n: number, step?: number): Promise<void> {
  if (step === undefined || find(n, step)) return;
  const posed = await ask("question", { n, algo: algoWithRole(algos, "default"), step });
  known.value = [{ n, posed }, ...known.peek().slice(0, KEPT)];
}

/** The question at exactly this step, once it is here. */
export function useQuestion(n: number, step?: number): Posed | undefined {
  useLayoutEffect(() => void fetchQuestion(n, step).catch(complain), [n, step]);
  return find(n, step);
}
