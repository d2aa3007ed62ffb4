import { effect } from "@preact/signals";
import { FRAME_RATE, type Player } from "./player.ts";

/** Moves a player on while it is playing. */
export function drive(player: Player): void {
  effect(() => {
    if (!player.playing.value) return;
    const [speed, stride] = [player.rate.value, player.unit.value];
    let due = 1; // the first step comes at once
    let position: number | undefined;
    return player.clock.everyFrame((seconds) => {
      const frame = player.frame.peek();
      if (!frame || player.stalled) return;
      due += seconds * speed;
      if (speed > FRAME_RATE) {
        if (position === undefined && !player.arrived) return;
        position ??= frame.counts[stride];
        player.go(stride, position + Math.floor(due));
      } else if (due >= 1 && player.arrived) {
        due = Math.min(due - 1, 1);
        // The whole search's rate is in steps or moves, as its lines are not counted.
        if (player.speed.peek() === "whole") player.move(stride, 1);
        else player.advance(1);
      }
    });
  });
}
