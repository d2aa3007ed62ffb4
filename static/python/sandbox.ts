// Runs one student's program, which is untrusted. Every limit here holds whatever the program does.

import { Interpreter } from "./interpreter.ts";

export type Ending = "finished" | "timeout" | "crashed" | "stopped";

// For all of a program's jobs together. The recorder stays far below both.
const MOST_PIECES = 20_000;
const MOST_CHARACTERS = 200_000_000;

let spare: Interpreter | undefined;

/** Starts an interpreter ahead, so that the next program need not wait for one. */
export function sandboxReady(): Promise<void> {
  if (!spare?.alive) spare = new Interpreter("program");
  return spare.ready;
}

/** No two sandboxes ever share an interpreter. */
export class Sandbox {
  #interpreter?: Interpreter;
  #pieces = 0;
  #characters = 0;

  /** Runs one job of the recorder's, and gives `hear` each piece of the recording. */
  async run(
    job: { text: string; seconds: number },
    hear: (piece: string) => void,
    stop: AbortSignal,
  ): Promise<Ending> {
    if (stop.aborted) return "stopped";
    if (!this.#interpreter?.alive) {
      this.#interpreter = spare?.alive ? spare : new Interpreter("program");
      spare = undefined;
    }
    const interpreter = this.#interpreter;
    let ending: Ending | undefined, timer: ReturnType<typeof setTimeout> | undefined;
    const end = (why: Ending) => (ending ??= why, interpreter.end());
    const stopped = () => end("stopped");
    stop.addEventListener("abort", stopped);
    try {
      await interpreter.ready;
      timer = setTimeout(() => end("timeout"), job.seconds * 1000);
      await interpreter.do(
        [job.text],
        (piece) => this.#admits(piece) ? hear(piece) : end("crashed"),
      );
      return "finished";
    } catch (error) {
      // A Python that could not start is no fault of the program's.
      if (!ending && timer === undefined) throw error;
      return ending ?? "crashed";
    } finally {
      clearTimeout(timer);
      stop.removeEventListener("abort", stopped);
    }
  }

  close(): void {
    this.#interpreter?.end();
  }

  #admits(piece: unknown): boolean {
    return typeof piece === "string" && ++this.#pieces <= MOST_PIECES &&
      (this.#characters += piece.length) <= MOST_CHARACTERS;
  }
}
