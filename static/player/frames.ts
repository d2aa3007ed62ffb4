import { signal } from "@preact/signals";
import type { Ask } from "../core/net.ts";
import type { Frame, Kind, Search } from "../core/types.ts";

const BATCH = 100;
const KEPT = 400; // steps on either side of the playhead
const BEHIND = 30;

/** The frames of one search that lie near the playhead. */
export class Frames {
  /** Changes whenever frames arrive. */
  readonly version = signal(0);
  #byStep = new Map<number, Frame>();
  #last: Frame | undefined;
  #fetching = false;

  constructor(readonly search: Search, readonly withProgram: boolean, readonly ask: Ask) {}

  at(step: number): Frame | undefined {
    return this.#byStep.get(step);
  }

  /** The same search's frames with or without the program, and those of these that will serve. */
  changed(withProgram: boolean, playhead: number): Frames {
    const frames = new Frames(this.search, withProgram, this.ask);
    frames.add([...this.#byStep.values()].filter((each) => each.program || !withProgram), playhead);
    return frames;
  }

  /** The frame at which a count reaches a number. Steps and moves stop at both ends. */
  find(by: Kind, number: number): Frame | undefined {
    if (number <= 0) return this.at(0);
    const stops = by === "steps" || by === "moves";
    if (stops && this.#last && number >= this.#last.counts[by]) return this.#last;
    if (by === "steps") return this.at(number);
    for (const frame of this.#byStep.values()) {
      if (frame.counts[by] === number && frame.raises.includes(by)) return frame;
    }
  }

  add(frames: Frame[], playhead: number): void {
    for (const frame of frames) {
      this.#byStep.set(frame.step, frame);
      if (frame.type === "done") this.#last = frame;
    }
    for (const step of this.#byStep.keys()) {
      if (Math.abs(step - playhead) > KEPT) this.#byStep.delete(step);
    }
    this.version.value++;
  }

  /** Fill the gaps near the playhead, so that the next key press needs no request. */
  async prefetch(playhead: () => number, ahead: () => number | undefined): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      for (let after; (after = this.#gap(playhead(), ahead())) !== undefined;) {
        const program = this.withProgram;
        const body = { ...this.search, after, count: BATCH, program, find_total: false };
        const { frame, events } = await this.ask("steps", body);
        this.add([frame, ...events], playhead());
      }
    } finally {
      this.#fetching = false;
    }
  }

  #gap(here: number, ahead?: number): number | undefined {
    if (ahead === undefined) return;
    const end = Math.min(here + ahead, this.#last?.step ?? Infinity);
    for (let step = here; step <= end; step++) if (!this.at(step)) return step;
    for (let step = here; step >= Math.max(0, here - Math.min(ahead, BEHIND)); step--) {
      if (!this.at(step)) return Math.max(0, step - BATCH);
    }
  }
}
