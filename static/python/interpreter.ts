import { IDLE, type Role, type ToFrame } from "./messages.ts";
import { sandboxFrame } from "./runtime.ts";

/** The interpreter died or was ended before it had finished. */
export class Ended extends Error {}

/** The page's end of one worker. It does one task at a time. */
export class Interpreter {
  /** Resolves once Python has started. */
  readonly ready: Promise<void>;
  #life = new AbortController();
  #talk = new MessageChannel();
  #leash = new MessageChannel();
  #fail = (_: Error) => {};

  constructor(role: Role) {
    this.#leash.port1.onmessage = ({ data }) => this.end(new Ended(data));
    this.ready = this.#untilIdle(() => {});
    this.ready.catch(() => {}); // one that was started ahead may never be waited for
    const ports = [this.#talk.port2, this.#leash.port2];
    sandboxFrame().then(
      ({ window, life }) => {
        if (!this.alive) return;
        life.addEventListener("abort", () => this.end(), { signal: this.#life.signal });
        window.postMessage({ role } satisfies ToFrame, "*", ports);
      },
      (error) => this.end(error),
    );
  }

  get alive(): boolean {
    return !this.#life.signal.aborted;
  }

  /** Gives `hear` each text that the task sends. Call it only when ready and idle. */
  do(task: string[], hear: (text: string) => void): Promise<void> {
    if (!this.alive) return Promise.reject(new Ended());
    this.#talk.port1.postMessage(task);
    return this.#untilIdle(hear);
  }

  /** Whatever it is doing, nothing more is heard from it. */
  end(why: Error = new Ended()): void {
    this.#life.abort();
    this.#talk.port1.close();
    this.#talk.port1.onmessage = null;
    this.#leash.port1.postMessage(null);
    this.#fail(why);
  }

  #untilIdle(hear: (text: string) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#talk.port1.onmessage = ({ data }) => {
        if (data !== IDLE) return hear(data);
        // Only a program that left a timer behind speaks between tasks.
        this.#talk.port1.onmessage = () => this.end();
        resolve();
      };
    });
  }
}
