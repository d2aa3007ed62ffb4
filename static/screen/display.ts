import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { warn } from "../core/notices.ts";
import type { Batch, Frame } from "../core/types.ts";
import type { Player } from "../player/player.ts";
import type { Action } from "./actions.ts";
import { type Algos, type Screen, searchOf } from "./screen.ts";

/** Holds the screen, and keeps it and the player on the same search and step. */
export class Display {
  readonly screen: ReadonlySignal<Screen>;
  readonly #screen;

  constructor(first: Screen, readonly algos: Algos, readonly player: Player) {
    this.screen = this.#screen = signal(first);
    player.stride.value = first.stride;
    player.frame.subscribe((frame) => {
      const screen = this.#screen.peek();
      if (frame && frame.step !== screen.step) this.#screen.value = { ...screen, step: frame.step };
    });
  }

  /** `frames` came with the page, so that the first step is drawn with no request. */
  start(frames?: Batch): void {
    const screen = this.#screen.peek();
    this.player.open(searchOf(screen, this.algos), screen.step, frames);
  }

  /** With `sent`, the frame of the new screen came with it, and the player need not fetch it. */
  act(action: Action, sent?: { frame: Frame; total: number | null }): void {
    const { player, algos } = this;
    const before = this.#screen.peek();
    const { notice, ...change } = action(before, algos);
    const after = { ...before, ...change };
    const search = searchOf(after, algos);
    batch(() => {
      this.#screen.value = after;
      player.stride.value = after.stride;
      if (sent) player.follow(search, sent.frame, sent.total);
      else if (!player.isOn(search)) player.open(search, after.step);
      else if (change.step !== undefined) player.jump("steps", after.step);
      else if (after.view !== before.view) player.pause();
      if (notice) warn(notice.key, notice.values);
    });
  }
}
