// A transport that answers only when told to, and a clock that moves only when told to.

import type { Clock } from "../../static/core/clock.ts";
import { askingThrough } from "../../static/core/net.ts";
import { alerts } from "../../static/core/notices.ts";
import type { Algo, Bodies, Frame, Search } from "../../static/core/types.ts";
import { drive } from "../../static/player/playback.ts";
import { Player } from "../../static/player/player.ts";

/** The made-up search of size n has 1,000 n steps. Each 5th is a move, and each 500th a solution. */
export function frameAt(n: number, asked: number): Frame {
  const step = Math.min(asked, 1000 * n);
  const [moves, solutions] = [Math.floor(step / 5), Math.floor(step / 500)];
  const counts = { steps: step, moves, solutions, placements: 0, backtracks: 0, dead_ends: 0 };
  const raised = { steps: 1, moves: 5, solutions: 500 };
  return {
    step,
    type: step === 1000 * n ? "done" : "place",
    counts: { ...counts, work: 0 } as Frame["counts"],
    raises: (["steps", "moves", "solutions"] as const).filter((by) => step && !(step % raised[by])),
    scene: { say: { keys: [], values: { n } } },
  };
}

type Body = Bodies["steps"] & Bodies["seek"];

function answerTo(name: string, { n, after, count, by, number }: Body): object {
  const last = frameAt(n, Infinity);
  if (name === "overview") return { totals: last.counts, ticks: [] };
  if (name === "seek") {
    return { frame: frameAt(n, number * (by === "moves" ? 5 : by === "solutions" ? 500 : 1)) };
  }
  if (name !== "steps") return {};
  const length = Math.max(0, Math.min(count, last.step - after));
  const events = Array.from({ length }, (_, at) => frameAt(n, after + at + 1));
  return { frame: frameAt(n, after), events, total: last.step };
}

const settled = () => new Promise((resolve) => setTimeout(resolve));

export class FakeServer {
  waiting: { name: string; body: Body; resolve(answer: object): void }[] = [];

  readonly ask = askingThrough({
    send: (name, body) =>
      new Promise((resolve) => this.waiting.push({ name, body: body as Body, resolve })),
  });

  /** Answers the waiting request at an index, rightly or with a refusal. */
  async answer(index: number, code?: string): Promise<void> {
    const [{ name, body, resolve }] = this.waiting.splice(index, 1);
    resolve(code ? { error: { code, message: "", values: {} } } : answerTo(name, body));
    await settled();
  }

  async answerAll(order: "oldest" | "newest" = "oldest"): Promise<void> {
    while (this.waiting.length) await this.answer(order === "oldest" ? 0 : -1);
  }
}

export class FakeClock implements Clock {
  #now = 0;
  #timers = new Set<{ due: number; then(): void }>();
  #ticks = new Set<(seconds: number) => void>();

  now = () => this.#now;

  after(milliseconds: number, then: () => void) {
    const timer = { due: this.#now + milliseconds, then };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  everyFrame(tick: (seconds: number) => void) {
    this.#ticks.add(tick);
    return () => void this.#ticks.delete(tick);
  }

  /** One screen frame that takes so long. */
  pass(milliseconds: number): void {
    this.#now += milliseconds;
    for (const timer of this.#timers) {
      if (timer.due <= this.#now && this.#timers.delete(timer)) timer.then();
    }
    for (const tick of [...this.#ticks]) tick(milliseconds / 1000);
  }
}

export const searchOfSize = (n: number): Search => ({ n, algo: "mark", given: [], seed: null });

export function newPlayer() {
  const [server, clock] = [new FakeServer(), new FakeClock()];
  const player = new Player("main", searchOfSize(4), server.ask, clock);
  drive(player);
  alerts.value = [];
  return { player, server, clock };
}

const algo = (fields: Partial<Algo>) =>
  ({
    phases: [],
    largest_n: 32,
    takes_given: false,
    default_seed: null,
    role: null,
    ...fields,
  }) as Algo;

export const ALGOS = {
  mark: algo({ phases: ["place"], takes_given: true, role: "default" }),
  forward: algo({ phases: ["choose"], takes_given: true }),
  recursive: algo({ phases: ["try"] }),
  iterative: algo({ phases: ["try"] }),
  permutations: algo({ largest_n: 16, role: "rival" }),
  "min-conflicts": algo({ phases: ["pick"], default_seed: 6 }),
};
