// The trusted worker, which answers the requests of app/api. No student's program runs in it.

import type { Transport } from "../core/net.ts";
import { Interpreter } from "./interpreter.ts";

type Answer = Awaited<ReturnType<Transport["send"]>>;

const CANCELLED = { error: { code: "cancelled", message: "", values: {} } };

let worker: Interpreter | undefined;
let queue: Promise<unknown> = Promise.resolve();
const latestIn = new Map<string, object>();
const listeners = new Set<(progress: never) => void>();

/** Starts the worker if it is not running, and resolves when it can answer. */
export async function apiReady(): Promise<Interpreter> {
  if (!worker?.alive) worker = new Interpreter("api");
  const starting = worker;
  await starting.ready;
  return starting;
}

/** Requests are answered in order. As on the server, a later one in a lane cancels the earlier. */
export const pythonTransport: Transport = {
  send(name, body) {
    const { lane } = body as { lane?: string };
    if (lane) latestIn.set(lane, body);
    const answer = queue.then(async () => {
      const ready = await apiReady();
      return lane && latestIn.get(lane) !== body ? CANCELLED : answered(ready, name, body, lane);
    });
    queue = answer.catch(() => {});
    return answer;
  },
  on(name, listener) {
    if (name === "progress") listeners.add(listener);
  },
};

async function answered(by: Interpreter, name: string, body: object, lane?: string) {
  let answer: Answer & { traceback?: string } = {};
  await by.do([name, JSON.stringify(body)], (text) => {
    const said = JSON.parse(text);
    if (typeof said !== "number") answer = said;
    else if (lane) listeners.forEach((listener) => listener({ lane, steps: said } as never));
  });
  if (answer?.traceback) console.error(answer.traceback);
  return answer;
}
