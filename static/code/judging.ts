// From a program's text to its verdict. The judge asks for jobs, the sandbox runs them, and the
// page passes the pieces from one to the other without reading them.

import type { Bodies, Report, Say } from "../core/types.ts";
import { type Ask, askingThrough, Refused } from "../kit.ts";
import { PythonApi } from "../python/api.ts";
import { Sandbox, sandboxReady } from "../python/sandbox.ts";

/** The judge takes untrusted data, so it too is ended if it takes far longer than any run. */
const PATIENCE_MS = 60_000;

export interface Watchers {
  stop?: AbortSignal;
  /** A job begins, for this N if that is known. */
  onJob?(n: number | null): void;
  onOutput?(text: string): void;
}

export interface Judged {
  /** Names the recording, which the judge keeps until it is given another program. */
  id: number;
  report: Report;
}

/** Judges one program at a time, in the order given. */
export class Judge {
  readonly #api = new PythonApi();
  readonly ask: Ask = askingThrough(this.#api);
  #queue: Promise<unknown> = Promise.resolve();

  async ready(): Promise<void> {
    await Promise.all([this.#api.ready(), sandboxReady()]);
  }

  /** Throws Refused for a program that is not accepted, and Ended if the judge had to be ended. */
  judge(program: Bodies["program_start"], watchers: Watchers = {}): Promise<Judged> {
    const judged = this.#queue.then(() => this.#judge(program, watchers));
    this.#queue = judged.catch(() => {});
    return judged;
  }

  async #judge(program: Bodies["program_start"], watchers: Watchers): Promise<Judged> {
    const { stop = new AbortController().signal, onJob, onOutput } = watchers;
    await this.ready();
    const sandbox = new Sandbox();
    const watchdog = setTimeout(() => this.#api.end(), PATIENCE_MS);
    try {
      let { id, job, report } = await this.ask("program_start", program);
      while (job) {
        onJob?.(job.n);
        let taken: Promise<unknown> = Promise.resolve();
        const ended = await sandbox.run(job, (piece) => {
          const heard = this.ask("program_piece", { id, piece });
          taken = Promise.all([taken, heard.then(({ output }) => output && onOutput?.(output))]);
          taken.catch(() => sandbox.close());
        }, stop);
        await taken; // throws if a piece was lost, as a verdict on the rest could be false
        ({ job, report } = await this.ask("program_next", { id, ended }));
      }
      return { id, report: report! };
    } finally {
      clearTimeout(watchdog);
      sandbox.close();
      sandboxReady();
    }
  }
}

export type Marked = Pick<Report, "verdict" | "n" | "finds" | "line" | "say">;

/**
 * A table has judges of its own, so a run that is being watched plays on. With two, an endless
 * program holds up only one. A busy processor can make a verdict unknown, but never false.
 * Their workers start on first use.
 */
export const tableJudges = navigator.hardwareConcurrency > 1
  ? [new Judge(), new Judge()]
  : [new Judge()];

/** The verdict on a program, for a table of many. Throws only if Python cannot be loaded. */
export async function verdictOn(
  source: string,
  finds: Report["finds"] = null,
  stop?: AbortSignal,
  judge = tableJudges[0],
): Promise<Marked> {
  await judge.ready();
  try {
    // Nobody watches this recording, so it is of the smallest board that is judged.
    return (await judge.judge({ source, finds, watch: 4 }, { stop })).report;
  } catch (error) {
    return unknown(whyUnjudged(error));
  }
}

export const unknown = (why: Say): Marked => ({
  verdict: "unknown",
  n: null,
  finds: null,
  line: null,
  say: [why],
});

export function whyUnjudged(error: unknown): Say {
  if (!(error instanceof Refused)) return { keys: ["code.judge_gave_up"], values: {} };
  return { keys: [`error.${error.problem.code}`], values: error.problem.values };
}
