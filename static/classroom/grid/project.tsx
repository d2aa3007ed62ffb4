// Puts a cell on this page's stage. No name comes with it, and the class's own screens stay as they are.

import { batch, effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { CellName } from "../../core/types.ts";
import { act, ask, dialog, load, shown, showView, takeover, useRemote } from "../../kit.ts";
import { Button } from "../../parts/controls.tsx";
import { type Keyed, ownClass } from "../owned.ts";
import { digressing, restoreStage } from "../teacher.tsx";
import { StudentsBoard } from "./Boards.tsx";
import { forgetProjected, noteProjected, projected } from "./projected.ts";

export async function project(own: Keyed, cell: CellName): Promise<void> {
  const { code } = own;
  const { content } = await ask("class:cell", { ...own, cell });
  if (content.kind === "program") return digress(code, { cell, text: content.unsigned });
  batch(() => {
    dialog.value = null;
    takeover.value = function ProjectedBoard() {
      useRemote({ close: restoreStage });
      useLayoutEffect(() => {
        noteProjected({ board: { code, cell } });
        return () => noteProjected({ board: undefined });
      }, []);
      return (
        <StudentsBoard content={content} mistake={cell.mistake}>
          <div class="row">
            <Button says="grid.take_down" primary once does={restoreStage} />
          </div>
        </StudentsBoard>
      );
    };
  });
}

export async function projectAgain(): Promise<void> {
  const { program, board } = projected();
  try {
    for (const each of [program, board]) {
      const own = each && ownClass(each.code);
      if (own) await (each.cell ? project(own, each.cell) : digress(own.code));
    }
  } catch (error) {
    forgetProjected(); // or every reload would fail on it
    throw error;
  }
}

let stopWatching = () => {};

/** Opens Your code on this screen alone, with a student's program or with what the editor holds. */
async function digress(code: string, program?: { cell: CellName; text: string }): Promise<void> {
  const [{ guest, show }, { run }] = await load(() =>
    Promise.all([import("../../code/program.ts"), import("../../code/run.ts")])
  );
  stopWatching();
  batch(() => {
    digressing.value = true;
    dialog.value = takeover.value = null;
    act(showView("code"));
    if (program) show({ from: { keys: ["grid.from_student"], values: {} }, text: program.text });
  });
  stopWatching = effect(() => {
    const cell = guest.value?.text === program?.text ? program?.cell : undefined;
    const goesOn = digressing.value && shown.view.value === "code";
    noteProjected({ program: goesOn ? { code, cell } : undefined });
    if (goesOn) return;
    stopWatching();
    if (cell) show(null);
    digressing.value = false;
    restoreStage();
  });
  if (program) run(true);
}
