// Sends a student's name and work until the server has all of it. Sending twice does no harm.

import { computed, signal } from "@preact/signals";
import type { Bodies, Problem } from "../../core/types.ts";
import { ask, Refused } from "../../kit.ts";

const GAP_MS = 150;
const RETRY_MS = 5000;

export type Letter = Bodies["class:work"];

const keyOf = ({ name, work }: Letter) =>
  work ? `${work.task} ${work.attempt} ${work.answers?.length}` : `name ${name}`;

export class Outbox {
  /** Why something was refused in the last round. */
  readonly problem = signal<Problem | null>(null);
  readonly #sent = signal(new Set<string>());
  readonly unsent;

  constructor(letters: () => Letter[], readonly onReceived: (student: string) => void) {
    this.unsent = computed(() => letters().filter((each) => !this.#sent.value.has(keyOf(each))));
  }

  /** Gives the function that stops it. */
  start(): () => void {
    let [busy, stopped] = [false, false];
    const pump = async () => {
      if (busy) return;
      busy = true;
      while (!stopped && this.unsent.peek().length) {
        let problem: Problem | null = null;
        // One that is refused must not hold up the others.
        for (const letter of this.unsent.peek()) {
          if (!stopped) problem = await this.#send(letter) ?? problem;
        }
        this.problem.value = problem;
        await new Promise((resolve) => setTimeout(resolve, problem ? RETRY_MS : GAP_MS));
      }
      busy = false;
    };
    const unsubscribe = this.unsent.subscribe(pump);
    return () => {
      stopped = true;
      unsubscribe();
    };
  }

  async #send(letter: Letter): Promise<Problem | undefined> {
    try {
      this.onReceived((await ask("class:work", letter)).student);
      // Only the last name counts as sent, since a student may go back to an earlier spelling.
      const earlier = [...this.#sent.peek()].filter((key) =>
        letter.work || !key.startsWith("name ")
      );
      this.#sent.value = new Set([...earlier, keyOf(letter)]);
    } catch (error) {
      if (error instanceof Refused) return error.problem;
      throw error;
    }
  }
}
