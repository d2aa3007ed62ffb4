import { batch, signal } from "@preact/signals";
import { complain } from "../core/notices.ts";
import type { Frame, ProgramState } from "../core/types.ts";
import { type Frames, LINES_A_PAGE } from "./frames.ts";

/** A place between two steps: `done` of the later one's `count` lines have run. */
export interface Between {
  done: number;
  count: number;
  ran: number[];
  state: ProgramState;
}

/** What the walk needs of its player. */
interface Playhead {
  frames(): Frames;
  step(): number;
  show(frame: Frame): void;
}

/** Takes the lines between steps one at a time. A step is shown once its last line has run. */
export class LineWalk {
  readonly between = signal<Between | null>(null);
  /** The presses that are still to be taken, while lines are being fetched. */
  #walk: { presses: number } | null = null;

  constructor(readonly playhead: Playhead) {}

  get arrived(): boolean {
    return !this.#walk;
  }

  move(count: number): void {
    if (this.#walk) this.#walk.presses += count;
    else this.#take(this.#walk = { presses: count }).catch(complain);
  }

  /** Stops on the line shown: one that is still on its way is dropped. */
  stop(): void {
    this.#walk = null;
  }

  async #take(walk: { presses: number }): Promise<void> {
    try {
      while (walk.presses) {
        const way = Math.sign(walk.presses);
        walk.presses -= way;
        const [frame, between] = await this.#beside(way);
        if (this.#walk !== walk) return;
        batch(() => {
          this.playhead.show(frame);
          this.between.value = between;
        });
      }
    } finally {
      if (this.#walk === walk) this.#walk = null;
    }
    await Promise.all([this.#beside(1), this.#beside(-1)]); // the next press then needs no request
  }

  /** The step to show one line forward or back, and the place after it if there is one. */
  async #beside(way: number): Promise<[Frame, Between | null]> {
    const frames = this.playhead.frames();
    let step = this.playhead.step();
    let done = (this.between.peek()?.done ?? 0) + way;
    if (done < 0 && step > 0) done += (await frames.fetch(step--)).program!.count;
    const frame = await frames.fetch(step);
    if (done <= 0 || frame.type === "done") return [frame, null];
    const next = await frames.fetch(step + 1);
    const { count, ran } = next.program!;
    if (done >= count) return [next, null];
    const at = (done - 1) % LINES_A_PAGE;
    const states = (await frames.lines(next.step, done - 1 - at)).slice(0, at + 1);
    // `ran` is in the order in which the lines first ran.
    const reached = Math.max(...states.map(({ line }) => ran.indexOf(line)));
    return [frame, { done, count, ran: ran.slice(0, reached + 1), state: states[at] }];
  }
}
