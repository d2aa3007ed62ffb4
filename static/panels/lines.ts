import type { Frame, ProgramState } from "../core/types.ts";
import type { Between, LineMover, Player } from "../kit.ts";
import type { Frames } from "../player/frames.ts";

const [LINES_A_PAGE, KEPT_PAGES] = [64, 8];

/** Takes the lines between steps one at a time. A step is shown once its last line has run. */
export class LineByLine implements LineMover {
  #pages = new WeakMap<Frames, Map<string, Promise<ProgramState[]>>>();
  /** The presses that are still to be taken, while lines are being fetched. */
  #pending: { presses: number } | null = null;

  constructor(readonly player: Player) {}

  get arrived(): boolean {
    return !this.#pending;
  }

  async move(count: number): Promise<void> {
    if (this.#pending) this.#pending.presses += count;
    else await this.#take(this.#pending = { presses: count });
  }

  /** Stops on the line shown: one that is still on its way is dropped. */
  stop(): void {
    this.#pending = null;
  }

  async #take(pending: { presses: number }): Promise<void> {
    try {
      while (pending.presses) {
        const way = Math.sign(pending.presses);
        pending.presses -= way;
        const [frame, between] = await this.#beside(way);
        if (this.#pending !== pending) return;
        this.player.showLine(frame, between);
      }
    } finally {
      if (this.#pending === pending) this.#pending = null;
    }
    await Promise.all([this.#beside(1), this.#beside(-1)]); // the next press then needs no request
  }

  /** The step to show one line forward or back, and the point after it if there is one. */
  async #beside(way: number): Promise<[Frame, Between | null]> {
    const frames = this.player.frames.peek();
    let step = this.player.frame.peek()!.step;
    let done = (this.player.between.peek()?.done ?? 0) + way;
    if (done < 0 && step > 0) done += (await frameAt(frames, step--)).program!.count;
    const frame = await frameAt(frames, step);
    if (done <= 0 || frame.type === "done") return [frame, null];
    const next = await frameAt(frames, step + 1);
    const { count, ran } = next.program!;
    if (done >= count) return [next, null];
    const at = (done - 1) % LINES_A_PAGE;
    const states = (await this.#page(frames, next.step, done - 1 - at)).slice(0, at + 1);
    // `ran` is in the order in which the lines first ran.
    const reached = Math.max(...states.map(({ line }) => ran.indexOf(line)));
    return [frame, { done, count, ran: ran.slice(0, reached + 1), state: states[at] }];
  }

  /** The program after each of a page of the lines that a step runs, from line `first` of them. */
  #page(frames: Frames, step: number, first: number): Promise<ProgramState[]> {
    const pages = this.#pages.get(frames) ?? new Map<string, Promise<ProgramState[]>>();
    this.#pages.set(frames, pages);
    const key = `${step} ${first}`;
    if (!pages.has(key)) {
      if (pages.size === KEPT_PAGES) pages.delete([...pages.keys()][0]);
      const page = frames.ask("lines", { ...frames.search, step, first }).then(({ states }) =>
        states
      );
      page.catch(() => pages.delete(key));
      pages.set(key, page);
    }
    return pages.get(key)!;
  }
}

async function frameAt(frames: Frames, step: number): Promise<Frame> {
  const body = { ...frames.search, by: "steps", number: step, program: true } as const;
  return frames.at(step) ?? (await frames.ask("seek", body)).frame;
}
