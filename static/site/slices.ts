// Shares Python's time among the page's requests. app/api/slices.py is the other half.

import type { Answers } from "../core/types.ts";
import { PythonApi } from "../python/api.ts";

/**
 * A request's turns, in seconds. Others are answered in between. The later turns are longer, as
 * each must first get back to where the one before stopped.
 */
const SLICES = [.04, .08, .15, .2, .25, .25, .25, .25];

const shared = new PythonApi();

export const ready = (): Promise<void> => shared.ready();

export async function work(
  name: string,
  body: object,
  signal: AbortSignal,
  report: (steps: number) => void,
): Promise<object> {
  let counted = 0;
  for (const [turn, seconds] of SLICES.entries()) {
    signal.throwIfAborted();
    // With its lane, a request that is still in the queue is dropped when a newer one comes.
    const sliced = { name, body, seconds, lane: (body as { lane?: string }).lane };
    const done = await shared.send("slice", sliced);
    if (done.error) return done;
    const { answer, steps } = done as Answers["slice"];
    if (answer) return answer;
    counted = Math.max(counted, steps);
    if (turn > 1) report(counted);
  }
  // It is long, or gains nothing from the caches. A worker of its own can be ended at any moment.
  signal.throwIfAborted();
  const own = new PythonApi();
  signal.addEventListener("abort", () => own.end());
  own.on("progress", ({ steps }: { steps: number }) => report(Math.max(counted, steps)));
  return own.send(name, body).finally(() => own.end());
}
