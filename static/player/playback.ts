import { effect } from "@preact/signals";
import { FRAME_RATE, type Player } from "./player.ts";

/** Calls `tick` once a screen frame with the seconds since the last, until it is stopped. */
export function everyFrame(tick: (seconds: number) => void): () => void {
  let before = performance.now();
  let request = requestAnimationFrame(function loop(now) {
    request = requestAnimationFrame(loop);
    // A hidden tab gets no frames, and should not leap ahead when it is shown again.
    tick(Math.max(0, Math.min(now - before, 100)) / 1000);
    before = now;
  });
  return () => cancelAnimationFrame(request);
}

/** Moves a player on while it is playing. */
export function drive(player: Player): void {
  effect(() => {
    if (!player.playing.value) return;
    const [speed, stride] = [player.speed.value, player.stride.value];
    let due = 1; // the first step comes at once
    let position: number | undefined;
    return everyFrame((seconds) => {
      const frame = player.frame.peek();
      if (!frame || player.stalled) return;
      due += seconds * speed;
      if (speed > FRAME_RATE) {
        if (position === undefined && !player.arrived) return;
        position ??= frame.counts[stride];
        player.go(stride, position + Math.floor(due));
      } else if (due >= 1 && player.arrived) {
        due = Math.min(due - 1, 1);
        player.move(stride, 1);
      }
    });
  });
}
