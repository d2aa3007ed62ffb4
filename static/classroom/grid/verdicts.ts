// Runs the programs that were handed in, one at a time, in this page's sandbox.

import { computed, effect, signal } from "@preact/signals";
import { verdictOn } from "../../code/judging.ts";
import type { ProgramVerdict } from "../../core/types.ts";
import { ask, complain, Refused, warn } from "../../kit.ts";
import type { LiveGrid } from "./live.ts";

export class Verdicts {
  readonly isPaused = signal(false);
  readonly programs;
  readonly unrun;
  /** By digest, as students who work together hand in the same text. */
  readonly #known = new Map<string, ProgramVerdict>();
  /** The grid shows a verdict a moment after it is stored, and until then it is not run again. */
  readonly #given = new Set<string>();

  constructor(readonly grid: LiveGrid, readonly stop: AbortSignal) {
    this.programs = computed(() =>
      (grid.now.value?.rows ?? []).flatMap(({ student, cells: { code } }) =>
        code ? [{ student, verdict: code.verdict, key: `${student} ${code.attempt}` }] : []
      )
    );
    this.unrun = computed(() => this.programs.value.filter(({ verdict }) => !verdict));
  }

  start(): void {
    let busy = false;
    const next = () =>
      this.stop.aborted || this.isPaused.peek()
        ? undefined
        : this.unrun.peek().find(({ key }) => !this.#given.has(key));
    const pump = async () => {
      if (busy) return;
      busy = true;
      for (let due = next(); due; due = next()) {
        try {
          await this.judge(due.student);
          this.#given.add(due.key);
        } catch (error) {
          this.isPaused.value = true;
          if (error instanceof Refused) complain(error);
          else warn("grid.python_failed");
        }
      }
      busy = false;
    };
    for (const each of [this.unrun, this.isPaused]) {
      this.stop.addEventListener("abort", each.subscribe(pump));
    }
  }

  /** Resolves once every program has been run, or the runs are paused. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const stop = effect(() => {
        if (this.grid.now.value && (this.isPaused.value || !this.unrun.value.length)) resolve();
      });
      this.stop.addEventListener("abort", stop);
    });
  }

  async judge(student: string, anew = false): Promise<void> {
    const { own } = this.grid;
    const { content } = await ask("class:cell", { ...own, cell: { student, task: "code" } });
    if (content.kind !== "program") return;
    const { program, digest } = content;
    if (anew || !this.#known.has(digest)) {
      const { verdict, line, say } = await verdictOn(program, null, this.stop);
      if (this.stop.aborted) return; // a run that was cut short says nothing about the program
      this.#known.set(digest, { verdict, line, say });
    }
    await ask("class:verdict", { ...own, student, digest, verdict: this.#known.get(digest)! });
  }
}
