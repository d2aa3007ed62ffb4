import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Clock } from "../core/clock.ts";
import { type Ask, Refused } from "../core/net.ts";
import { complain, warn } from "../core/notices.ts";
import type { Batch, Counts, Frame, Kind, Link, ProgramState, Search } from "../core/types.ts";
import { Frames } from "./frames.ts";

export const END = Number.MAX_SAFE_INTEGER;
/** Up to this speed every step is drawn. Past it, positions are sampled. */
export const FRAME_RATE = 60;
/** A seek that takes longer is waiting for long work, and gives way to a newer one. */
const PATIENCE_MS = 300;
const WHOLE_SECONDS = 10;

interface Goal {
  by: Kind;
  number: number;
  /** Presses made while it was being fetched, so that a held key loses none. */
  presses: number;
  /** Whether to say so if the search ends before it. */
  typed?: boolean;
}

/** A point between two steps: `done` of the later one's `count` lines have run. */
export interface Between {
  done: number;
  count: number;
  ran: number[];
  state: ProgramState;
}

/** What moves a player line by line. */
export interface LineMover {
  readonly arrived: boolean;
  move(count: number): Promise<void>;
  stop(): void;
}

const needsKernel = (error: unknown) =>
  error instanceof Refused && error.problem.code === "needs_kernel";

/** Shows the frame at any address of a search. It fetches frames, and knows no rule. */
export class Player {
  readonly search;
  readonly frames: Signal<Frames>;
  readonly frame = signal<Frame | null>(null);
  readonly total = signal<number | null>(null);
  readonly totals = signal<Counts | null>(null);
  /** False once it is known that no total will come, as there is nothing here to count with. */
  readonly isCountable = signal(true);
  readonly ticks = signal<[step: number, solutions: number][]>([]);
  readonly playing = signal(false);
  /** Strides a second, or "whole" for all of the search in ten seconds, however long it is. */
  readonly speed = signal<number | "whole">(2);
  readonly stride = signal<Link["stride"]>("steps");
  /** The count that a stride moves by. */
  readonly unit = computed((): Kind => this.stride.value === "moves" ? "moves" : "steps");
  /** Lines are taken one at a time only while something shows them. Otherwise steps are. */
  readonly byLines = computed((): boolean =>
    this.stride.value === "lines" && this.frames.value.withProgram
  );
  /** The point reached, line by line, after the step shown and before the next. */
  readonly between = computed(() => this.byLines.value ? this.#between.value : null);
  /** The lines that ran since the step before, and the program's state after the last of them. */
  readonly program = computed(() => this.between.value ?? this.frame.value?.program ?? null);
  readonly wholeRate = computed(() => (this.totals.value?.[this.unit.value] ?? 0) / WHOLE_SECONDS);
  readonly rate = computed(() => {
    const speed = this.speed.value;
    return speed === "whole" ? this.wholeRate.value || FRAME_RATE : speed;
  });
  readonly stopsAtSolutions = signal(false);
  /** The step asked for when the search was opened. */
  asked = 0;
  /** The panel that shows the variables brings this, which keeps it out of a phone's first view. */
  lines?: LineMover;

  #goal: Goal | null = null;
  #seek: { since: number } | null = null;
  #surveyed: Search | null = null;
  #cancelPrefetch = () => {};
  /** Until the first move, the few frames that came with the page will do. */
  #leastAround = 3;
  #between = signal<Between | null>(null);

  constructor(readonly lane: string, search: Search, readonly ask: Ask, readonly clock: Clock) {
    this.search = signal(search);
    this.frames = signal(new Frames(search, false, ask));
  }

  /** Whether the frame shown is the one wanted. */
  get arrived(): boolean {
    return !this.#goal && (this.lines?.arrived ?? true);
  }

  get stalled(): boolean {
    return !!this.#seek && this.clock.now() - this.#seek.since > PATIENCE_MS;
  }

  isOn(search: Search): boolean {
    return JSON.stringify(search) === JSON.stringify(this.search.peek());
  }

  open(search: Search, step = 0, first?: Batch): void {
    batch(() => {
      this.#reset(search, this.frames.peek().withProgram);
      this.asked = step;
      if (first) {
        this.frames.peek().add([first.frame, ...first.events], first.frame.step);
        this.total.value = first.total;
      }
      this.go("steps", step, true);
    });
  }

  /** Show a frame that came from elsewhere, and ask the server for nothing. */
  follow(search: Search, frame: Frame, total: number | null): void {
    batch(() => {
      if (!this.isOn(search)) this.#reset(search, this.frames.peek().withProgram);
      this.playing.value = false;
      this.total.value = total ?? this.total.peek();
      this.#goal = this.#seek = this.#between.value = null;
      this.lines?.stop();
      this.frame.value = this.frames.peek().at(frame.step) ?? frame;
    });
  }

  /** Frames carry the listing's state only while something shows it. */
  wantProgram(wanted: boolean): void {
    if (wanted === this.frames.peek().withProgram) return;
    const step = this.frame.peek()?.step ?? this.asked;
    this.frames.value = this.frames.peek().changed(wanted, step);
    this.lines?.stop();
    if (!this.frame.peek() && !this.#goal) return; // nothing is open yet
    this.#seek = null;
    this.#goal ??= { by: "steps", number: step, presses: 0 };
    this.#settle();
  }

  go(by: Kind, number: number, typed = false): void {
    if (typed && by !== "steps" && number < 1) return warn("page.none_earlier");
    this.lines?.stop();
    this.#goal = { by, number: Math.max(0, Math.min(number, END)), presses: 0, typed };
    this.#settle();
  }

  /** Go forward or back by `count` events of one kind, from the frame shown. */
  move(by: Kind, count: number, typed = false): void {
    const frame = this.frame.peek();
    if (this.#goal) this.#goal.presses += count;
    else if (frame) {
      // From a frame of another kind, the first move back is to the event that was counted last.
      const isPast = count < 0 && !frame.raises.includes(by);
      this.go(by, frame.counts[by] + count + (isPast ? 1 : 0), typed);
    }
  }

  step(count: number): void {
    this.pause();
    this.advance(count);
  }

  /** Go forward or back by `count` strides. */
  advance(count: number): void {
    const isReady = this.byLines.peek() && this.frame.peek() && !this.#goal;
    if (isReady && this.lines) this.lines.move(count).catch(complain);
    else this.move(this.unit.peek(), count);
  }

  /** Show a step that was reached line by line, or a point between it and the next. */
  showLine(frame: Frame, between: Between | null): void {
    batch(() => {
      this.#show(frame);
      this.#between.value = between;
    });
    this.#prefetch();
  }

  /** Go to the next event of a kind, or the previous one. */
  skip(by: Kind, way: 1 | -1): void {
    this.pause();
    if (this.#goal?.by === by) return this.go(by, this.#goal.number + way, true);
    if (!this.frame.peek()) return;
    this.#goal = null;
    this.move(by, way, true);
  }

  jump(by: Kind, number: number, typed = false): void {
    this.pause();
    this.go(by, number, typed);
  }

  toggle(): void {
    if (this.playing.peek()) return this.pause();
    if (this.frame.peek()?.type === "done") this.go("steps", 0);
    this.playing.value = true;
  }

  /** Stops on the frame shown: one that is still on its way is dropped. */
  pause(): void {
    if (!this.playing.peek()) return;
    this.playing.value = false;
    this.lines?.stop();
    if (this.frame.peek()) this.#goal = null;
    this.#prefetch();
  }

  /** Have so many frames on either side at hand, even before the first move. */
  fetchAround(count: number): void {
    this.#leastAround = count;
    this.#prefetch();
  }

  #reset(search: Search, withProgram: boolean): void {
    this.search.value = search;
    this.frames.value = new Frames(search, withProgram, this.ask);
    this.frame.value =
      this.total.value =
      this.totals.value =
      this.#between.value =
      this.#seek =
        null;
    this.ticks.value = [];
    this.isCountable.value = true;
    this.playing.value = false;
  }

  /** Show the goal's frame if it is at hand, and otherwise fetch it. */
  #settle(): void {
    this.#survey();
    const goal = this.#goal;
    if (!goal) return;
    const frame = this.frames.peek().find(goal.by, goal.number);
    if (frame) {
      if (this.#seek) this.ask("cancel", { lane: this.lane }).catch(complain);
      this.#seek = null;
      this.#arrive(goal, frame);
      this.#prefetch();
    } else if (!this.#seek || this.stalled) this.#fetch(goal).catch(complain);
  }

  async #fetch(goal: Goal): Promise<void> {
    const frames = this.frames.peek();
    const seek = this.#seek = { since: this.clock.now() };
    const { by, number } = goal;
    const body = { ...frames.search, by, number, program: frames.withProgram, lane: this.lane };
    const { frame } = await this.ask("seek", body).catch((error) => {
      if (this.#seek !== seek) throw error;
      this.#seek = this.#goal = null;
      // A link's step that is out of reach leaves the search's start to show.
      if (needsKernel(error) && number > 0 && !this.frame.peek()) this.open(frames.search);
      throw error;
    });
    if (this.#seek !== seek) return;
    this.#seek = null;
    frames.add([frame], frame.step);
    if (this.#goal === goal) this.#arrive(goal, frame);
    else if (this.#goal) {
      this.#show(frame); // on the way, as when the scrubber is dragged
      this.#settle();
    }
    // Its neighbours are worth fetching only once the scrubber rests.
    this.#cancelPrefetch();
    this.#cancelPrefetch = this.clock.after(50, () => this.#prefetch());
  }

  #arrive(goal: Goal, frame: Frame): void {
    this.#goal = null;
    const { by, number, typed, presses } = goal;
    if (typed && frame.counts[by] < number) {
      if (by === "steps") this.#show(frame);
      return warn(by === "steps" ? "page.past_end" : `jump.no_${by}`, { count: frame.counts[by] });
    }
    this.#show(frame);
    if (presses) this.advance(presses);
  }

  #show(frame: Frame): void {
    const next = (this.frame.peek() ?? frame).counts.solutions + 1;
    if (this.playing.peek() && this.stopsAtSolutions.peek() && frame.counts.solutions >= next) {
      return this.jump("solutions", next);
    }
    batch(() => {
      this.frame.value = frame;
      this.#between.value = null;
      if (frame.type === "done") this.pause();
    });
  }

  #prefetch(): void {
    const frames = this.frames.peek();
    const playhead = () => this.frame.peek()?.step ?? 0;
    const ahead = () => {
      if (!this.frame.peek() || frames !== this.frames.peek()) return;
      if (this.playing.peek()) return this.rate.peek() > FRAME_RATE ? undefined : 150;
      return playhead() === this.asked ? this.#leastAround : 30;
    };
    frames.prefetch(playhead, ahead).catch(complain);
  }

  /** Ask, once for each search, for its totals and where its solutions lie. */
  #survey(): void {
    const search = this.search.peek();
    if (this.#surveyed === search) return;
    this.#surveyed = search;
    this.ask("overview", { ...search, lane: `${this.lane}-overview` }).then((overview) => {
      if (this.search.peek() !== search) return;
      this.totals.value = overview.totals;
      this.total.value = overview.totals.steps;
      this.ticks.value = overview.ticks;
    }, (error) => {
      if (this.#surveyed !== search) return;
      if (needsKernel(error)) {
        this.isCountable.value = false;
      } else this.#surveyed = null; // the next move asks again
      complain(error);
    });
  }
}
