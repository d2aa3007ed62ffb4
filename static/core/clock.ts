/** Time as the player needs it, so that a test can hand it another. Each wait returns its cancel. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  after(milliseconds: number, then: () => void): () => void;
  /** Calls `tick` once a screen frame, with the seconds since the last. */
  everyFrame(tick: (seconds: number) => void): () => void;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, then) {
    const timer = setTimeout(then, milliseconds);
    return () => clearTimeout(timer);
  },
  everyFrame(tick) {
    let before = performance.now();
    let request = requestAnimationFrame(function loop(now) {
      request = requestAnimationFrame(loop);
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      tick(Math.max(0, Math.min(now - before, 100)) / 1000);
      before = now;
    });
    return () => cancelAnimationFrame(request);
  },
};
