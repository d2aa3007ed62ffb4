// The grid, kept up to date while it is open.

import { signal } from "@preact/signals";
import type { Grid, GridRow } from "../../core/types.ts";
import { alerts, ask, complain } from "../../kit.ts";
import type { Keyed } from "../owned.ts";

const EVERY_MS = 250;
const AFTER_REFUSAL_MS = 3000;

export class LiveGrid {
  /** With every row. One that has not changed stays the same object, and is not drawn again. */
  readonly now = signal<Grid | null>(null);
  readonly #rows = new Map<string, GridRow>();

  constructor(readonly own: Keyed) {}

  async follow(stop: AbortSignal): Promise<void> {
    let since: string | undefined, last = "", complaint: unknown;
    while (!stop.aborted) {
      let wait = EVERY_MS;
      try {
        const grid = await ask("class:grid", { ...this.own, since });
        const columns = JSON.stringify([grid.questions, grid.tasks]);
        if (grid.is_whole) this.#rows.clear();
        for (const row of grid.rows) this.#rows.set(row.student, row);
        if (grid.is_whole || grid.rows.length || columns !== last) {
          this.now.value = { ...grid, rows: [...this.#rows.values()] };
        }
        [since, last] = [grid.stamp, columns];
        if (alerts.peek() === complaint) alerts.value = [];
      } catch (error) {
        if (!stop.aborted) complain(error);
        [wait, complaint] = [AFTER_REFUSAL_MS, alerts.peek()];
      }
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
