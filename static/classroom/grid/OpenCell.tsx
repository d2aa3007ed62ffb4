import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CellName, Grid, OpenedProgram } from "../../core/types.ts";
import { ask, keepFocus, prose, t, unlessLeft } from "../../kit.ts";
import { useLatest } from "../../parts/answers.ts";
import { Button } from "../../parts/controls.tsx";
import { useShield } from "../../parts/presses.ts";
import { Waiting } from "../../parts/Waiting.tsx";
import { taskNamed, titleOf } from "../tasks.ts";
import { teaching } from "../teacher.tsx";
import { StudentsBoard } from "./Boards.tsx";
import { isPrivate } from "./privateScreen.ts";
import { project } from "./project.tsx";
import { commonestIn, nameOf } from "./Table.tsx";
import type { Verdicts } from "./verdicts.ts";

interface Props {
  cell: CellName;
  grid: Grid;
  verdicts: Verdicts;
  hidesNames: boolean;
  onBack(): void;
}

export function OpenCell({ cell, grid, verdicts, hidesNames, onBack }: Props): JSX.Element {
  const { own } = verdicts.grid;
  const row = grid.rows.find(({ student }) => student === cell.student);
  const column = grid.questions.find(({ id }) => id === cell.question);
  // The server ignores `seen`. It is there so that the cell is fetched again whenever it changes.
  const body = { ...own, cell, seen: [row?.cells[cell.task!], column] };
  const content = useLatest("class:cell", body)?.content;
  const isStuck = row?.cells[cell.task!]?.stuck;
  const mistake = useSignal<number | null>(isStuck ? -1 : null);
  const sent = useSignal(false);
  // The grid is hidden meanwhile, and a hidden cell cannot hold the focus.
  const [opener] = useState(document.activeElement);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current!.querySelector("button")!.focus();
    return () => keepFocus(opener);
  }, []);
  useShield();
  const putUp = async () => {
    const shown = { ...cell, mistake: mistake.value };
    await unlessLeft(ask("class:project", { ...own, cell: shown }));
    if (isPrivate.value && teaching.value?.code === own.code) sent.value = true;
    else await project(own, shown);
  };
  const title = cell.task
    ? titleOf(taskNamed(cell.task))
    : t("grid.question_title", { number: cell.question });
  const mistakes = content?.kind === "practice" ? content.review.mistakes : [];
  const chosen = mistake.value === null ? undefined : mistakes.at(mistake.value);
  return (
    <div class="open-cell" ref={box}>
      <div class="row">
        <Button says="grid.back" does={onBack} />
        <h3>{row && <bdi>{nameOf(row, hidesNames)}</bdi>}{row ? ` · ${title}` : title}</h3>
        <Button says={row ? "grid.project_unnamed" : "grid.project"} primary once does={putUp} />
        {cell.task === "code" && (
          <Button
            says="grid.run_again"
            does={() => verdicts.judge(cell.student!, true)}
          />
        )}
        <span role="status">{sent.value && t("grid.projected")}</span>
      </div>
      {!content
        ? <Waiting />
        : content.kind === "program"
        ? <Program content={content} hidesNames={hidesNames} />
        : (
          <StudentsBoard content={content} mistake={mistake.value}>
            {!row && column?.commonest && !column.is_open && (
              <p>
                {t("grid.commonest_in", { number: column.id, ...commonestIn(column.commonest) })}
              </p>
            )}
            {mistakes.length > 0 && (
              <div class="row">
                <Button says="grid.board_now" pressed={!chosen} does={() => mistake.value = null} />
                {mistakes.map((each, at) => (
                  <button
                    key={at}
                    type="button"
                    aria-pressed={each === chosen}
                    onClick={() => mistake.value = at}
                  >
                    {t("grid.mistake", { number: at + 1 })}
                  </button>
                ))}
              </div>
            )}
          </StudentsBoard>
        )}
    </div>
  );
}

function Program(
  { content, hidesNames }: { content: OpenedProgram; hidesNames: boolean },
): JSX.Element {
  const { judged } = content;
  const tone = { right: "good", wrong: "bad", unknown: "" }[judged?.verdict ?? "unknown"];
  const lines = (hidesNames ? content.unsigned : content.program).split(/\r\n?|\n/);
  return (
    <>
      <p class={`verdict ${tone}`}>
        {judged ? judged.say.map(prose).join(" ") : t("grid.verdict_unrun")}
      </p>
      <ol class="handed-program">
        {lines.map((line, at) => <li key={at} aria-current={at + 1 === judged?.line}>{line}</li>)}
      </ol>
    </>
  );
}
