// Puts a cell on this page's stage. No name comes with it, and the class's own screens stay as they are.

import { batch, effect } from "@preact/signals";
import type { CellName } from "../../core/types.ts";
import { act, ask, dialog, load, shown, showView, takeover, useRemote } from "../../kit.ts";
import { Button } from "../../parts/controls.tsx";
import type { Keyed } from "../owned.ts";
import { digressing, restoreStage } from "../teacher.tsx";
import { StudentsBoard } from "./Boards.tsx";

export async function project(own: Keyed, cell: CellName): Promise<void> {
  const { content } = await ask("class:cell", { ...own, cell });
  if (content.kind === "program") return projectProgram(content.unsigned);
  batch(() => {
    dialog.value = null;
    takeover.value = function Projected() {
      useRemote({ close: restoreStage });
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

let stopWatching = () => {};

async function projectProgram(text: string): Promise<void> {
  const [{ guest, show }, { run }] = await load(() =>
    Promise.all([import("../../code/program.ts"), import("../../code/run.ts")])
  );
  stopWatching();
  batch(() => {
    digressing.value = true;
    dialog.value = takeover.value = null;
    act(showView("code"));
    show({ from: { keys: ["grid.from_student"], values: {} }, text });
  });
  stopWatching = effect(() => {
    if (digressing.value && shown.view.value === "code") return;
    stopWatching();
    if (guest.peek()?.text === text) show(null);
    digressing.value = false;
    restoreStage();
  });
  run(true);
}
