// What a student has done for one class. It is kept in the browser, and sent from there.

import { effect, type Signal, untracked } from "@preact/signals";
import type { Square, Submission, Task } from "../../core/types.ts";
import { download } from "../../parts/download.ts";
import { stored } from "../../parts/stored.ts";
import { exerciseWork, quizWork } from "../../try/progress.ts";
import { PROGRAM } from "../tasks.ts";
import { randomId, studentName } from "./people.ts";

/** Besides the first, which the grade book also shows. */
const LATEST_ATTEMPTS = 4;
const FILE_FORMAT = 1;

/** Your code's own signal, reached by its name so that the editor need not be loaded. */
const draft = stored("draft", "");

interface Kept {
  /** The student's row in the grid: as the server named it, or else made up for a file. */
  student?: string;
  work: Submission[];
}

type Practice = { start?: number; answers?: Square[][] };

export class Ledger {
  readonly #kept: Signal<Kept>;

  constructor(readonly code: string) {
    this.#kept = stored<Kept>(`handed.${code}`, { work: [] });
  }

  get work(): Submission[] {
    return this.#kept.value.work;
  }

  latest(task: Task): Submission | undefined {
    return this.work.findLast((each) => each.task === task.name);
  }

  /** Whether the editor's draft is what was last handed in. */
  get holdsDraft(): boolean {
    return this.latest(PROGRAM)?.program === draft.value;
  }

  get hasUnhandedDraft(): boolean {
    return !!draft.value.trim() && !this.holdsDraft;
  }

  nameRow(student: string): void {
    if (student !== this.#kept.peek().student) this.#kept.value = { ...this.#kept.peek(), student };
  }

  handIn(program: string): void {
    const attempt = (this.latest(PROGRAM)?.attempt ?? 0) + 1;
    this.#put({ task: PROGRAM.name, attempt, program }, () => false);
  }

  /**
   * Copies the answers to these tasks as they are given. Answers that were there already count
   * only if `isOwn`, since on a shared computer they may be someone else's.
   */
  watch(tasks: () => Task[], isOwn: () => boolean): () => void {
    const found = new Map<string, string>();
    return effect(() => {
      const owns = isOwn();
      for (const task of tasks().filter(({ kind }) => kind !== "code")) {
        const now = task.kind === "quiz" ? quizWork(task.n, task.seed) : exerciseWork(task.n);
        if (!found.has(task.name)) found.set(task.name, JSON.stringify(now));
        const isNew = found.get(task.name) !== JSON.stringify(now);
        untracked(() => (owns || isNew || this.latest(task)) && this.#note(task, now));
      }
    });
  }

  /** The file holds answers and no marks. app/classroom/hand_ins.py reads it. */
  download(): void {
    this.nameRow(this.#kept.peek().student ?? randomId());
    const { student, work } = this.#kept.peek();
    const name = studentName.peek();
    const content = JSON.stringify({ code: this.code, student, name, work });
    const label = `"queenstep":"hand-in","format":${FILE_FORMAT},"check":${adler32(content)}`;
    const words = ["queenstep", this.code, ...name.match(/[\p{L}\p{N}]+/gu) ?? []];
    const file = new Blob([`{${label},"content":${content}}\n`], { type: "application/json" });
    download(`${words.join("-")}.json`, file);
  }

  #note(task: Task, { start = 0, answers = [] }: Practice): void {
    if (!answers.length) return;
    const last = this.latest(task);
    const known = last?.answers ?? [];
    const goesOn = last?.start === start &&
      JSON.stringify(answers.slice(0, known.length)) === JSON.stringify(known);
    if (goesOn && answers.length === known.length) return;
    const attempt = (last?.attempt ?? 0) + Number(!goesOn);
    const isKept = (other: number) => other === 1 || other > attempt - LATEST_ATTEMPTS;
    this.#put(
      { task: task.name, attempt, start, answers },
      (other) => other < attempt && isKept(other),
    );
  }

  #put(piece: Submission, keeps: (attempt: number) => boolean): void {
    const others = this.work.filter((each) => each.task !== piece.task || keeps(each.attempt));
    this.#kept.value = { ...this.#kept.peek(), work: [...others, piece] };
  }
}

/** crypto.subtle, which has better checksums, does not exist on a plain-http address. */
function adler32(text: string): number {
  let [low, high] = [1, 0];
  for (const byte of new TextEncoder().encode(text)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}
