import type { Transport } from "../core/net.ts";
import { Interpreter } from "./interpreter.ts";

type Answer = Awaited<ReturnType<Transport["send"]>>;

export const CANCELLED = { error: { code: "cancelled", message: "", values: {} } };

/** A trusted worker that answers the requests of app/api. No student's program runs in it. */
export class PythonApi implements Transport {
  #worker?: Interpreter;
  #queue: Promise<unknown> = Promise.resolve();
  #latestIn = new Map<string, object>();
  #listeners = new Set<(progress: never) => void>();

  /** Starts the worker unless it is running, and resolves when it can answer. */
  ready(): Promise<void> {
    return this.#running().ready;
  }

  /** Requests are answered in order. As on the server, a later one in a lane cancels the earlier. */
  send(name: string, body: { lane?: string | null }): Promise<Answer> {
    const [worker, { lane }] = [this.#running(), body];
    if (lane) this.#latestIn.set(lane, body);
    const answer = this.#queue.then(async () => {
      await worker.ready;
      if (lane && this.#latestIn.get(lane) !== body) return CANCELLED;
      let answer: Answer & { traceback?: string } = {};
      await worker.do([name, JSON.stringify(body)], (text) => {
        const said = JSON.parse(text);
        if (typeof said !== "number") answer = said;
        else if (lane) this.#listeners.forEach((hear) => hear({ lane, steps: said } as never));
      });
      if (answer?.traceback) console.error(answer.traceback);
      return answer;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  on(name: string, listener: (message: never) => void): void {
    if (name === "progress") this.#listeners.add(listener);
  }

  /** Fails every request that is waiting. The next one starts a new worker. */
  end(): void {
    this.#worker?.end();
  }

  #running(): Interpreter {
    if (!this.#worker?.alive) this.#worker = new Interpreter("api");
    return this.#worker;
  }
}
