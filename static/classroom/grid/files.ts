// Hands the files that students sent to the server, which reads and marks them.

import { signal } from "@preact/signals";
import { deflated } from "../../code/fragment.ts";
import type { Problem } from "../../core/types.ts";
import { ask, type Refused, warn } from "../../kit.ts";
import type { Keyed } from "../owned.ts";

const MOST_FILES = 2000;
const LARGEST_FILE = 1_000_000; // bytes
// A message may have 100 kB.
const MOST_AT_ONCE = 100;
const MOST_CHARACTERS = 90_000;

type Fault = Pick<Problem, "code" | "values">;

export interface Lot {
  count: number;
  done: number;
  refused: (Fault & { file: File })[];
}

export const isForOtherClass = ({ code }: Fault): boolean => code === "file_for_other_class";

export class Collector {
  readonly lot = signal<Lot | null>(null);
  #queue = Promise.resolve();

  constructor(readonly own: Keyed) {}

  /** Files that are dropped while others load wait their turn, and join the same report. */
  add(files: File[]): Promise<void> {
    if (files.length > MOST_FILES) warn("grid.too_many_files", { most: MOST_FILES });
    if (files.length > MOST_FILES || !files.length) return Promise.resolve();
    const before = this.lot.peek();
    const lot = before && before.done < before.count ? before : { count: 0, done: 0, refused: [] };
    this.lot.value = { ...lot, count: lot.count + files.length };
    return this.#queue = this.#queue.then(() => this.#load(files, false));
  }

  /** The report goes on naming the files that were refused for another reason. */
  addOtherClasses(): Promise<void> {
    const { count, done, refused } = this.lot.peek()!;
    const files = refused.filter(isForOtherClass).map(({ file }) => file);
    const others = refused.filter((each) => !isForOtherClass(each));
    this.lot.value = { count, done: done - files.length, refused: others };
    return this.#queue = this.#queue.then(() => this.#load(files, true));
  }

  async #load(files: File[], anyClass: boolean): Promise<void> {
    const packed = await Promise.all(files.map(pack));
    let batch: { file: File; text: string }[] = [], characters = 0;
    const send = async () => {
      const body = { ...this.own, files: batch.map(({ text }) => text), any_class: anyClass };
      const { problems } = await ask("class:collect", body).catch((error: Refused) => ({
        problems: batch.map(() => error.problem),
      }));
      this.#report(batch.map(({ file }, at) => [file, problems[at]]));
      [batch, characters] = [[], 0];
    };
    for (const [at, text] of packed.entries()) {
      if (typeof text !== "string") {
        this.#report([[files[at], text]]);
        continue;
      }
      if (batch.length === MOST_AT_ONCE || characters + text.length > MOST_CHARACTERS) await send();
      batch.push({ file: files[at], text });
      characters += text.length;
    }
    if (batch.length) await send();
  }

  #report(outcomes: [File, Fault | null][]): void {
    const { count, done, refused } = this.lot.peek()!;
    const more = outcomes.flatMap(([file, fault]) => fault ? [{ ...fault, file }] : []);
    this.lot.value = { count, done: done + outcomes.length, refused: [...refused, ...more] };
  }
}

async function pack(file: File): Promise<string | Fault> {
  const fault = (code: string) => ({ code, values: {} });
  if (file.size > LARGEST_FILE) return fault("file_too_large");
  // A folder cannot be read.
  const text = await file.text().then(deflated, () => null);
  if (text === null) return fault("file_foreign");
  return text.length > MOST_CHARACTERS ? fault("file_too_large") : text;
}
