import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { CellName } from "../../core/types.ts";
import { t } from "../../kit.ts";
import { Button, Check } from "../../parts/controls.tsx";
import { FileButton, useDroppedFiles } from "../../parts/files.tsx";
import { Waiting } from "../../parts/Waiting.tsx";
import { downloadGrades, downloadResults, type Keyed } from "../owned.ts";
import { teaching } from "../teacher.tsx";
import { Collector, isForOtherClass } from "./files.ts";
import { LiveGrid } from "./live.ts";
import { isPrivate, namesHidden, openPrivateWindow } from "./privateScreen.ts";
import { OpenCell } from "./OpenCell.tsx";
import { commonestIn, nameOf, Table } from "./Table.tsx";
import { Verdicts } from "./verdicts.ts";

const MOST_STUCK_NAMED = 12;

export default function Register({ own }: { own: Keyed }): JSX.Element {
  const [closing] = useState(() => new AbortController());
  const [verdicts] = useState(() => new Verdicts(new LiveGrid(own), closing.signal));
  const [collector] = useState(() => new Collector(own));
  useLayoutEffect(() => {
    verdicts.grid.follow(closing.signal);
    verdicts.start();
    return () => closing.abort();
  }, []);
  const opened = useSignal<CellName | null>(null);
  const onOpen = useCallback((cell: CellName) => opened.value = cell, []);
  const add = (files: File[]) => {
    opened.value = null;
    return collector.add(files);
  };
  const saveGrades = async () => {
    await verdicts.settled();
    await downloadGrades(own);
  };
  const dragging = useDroppedFiles(add, true);
  const [grid, hidesNames] = [verdicts.grid.now.value, namesHidden.value];
  const isLive = teaching.value?.code === own.code;
  return (
    <>
      {grid && opened.value && (
        <OpenCell
          {...{ grid, verdicts, hidesNames }}
          cell={opened.value}
          onBack={() => opened.value = null}
        />
      )}
      {/* It is only hidden meanwhile, so that it comes back scrolled to where it was. */}
      <div class="register" hidden={!!opened.value}>
        <div class="row">
          <Check
            says="grid.hide_names"
            checked={hidesNames}
            onChange={(now) => namesHidden.value = now}
          />
          {isLive && (
            <Check
              says="grid.desk"
              checked={isPrivate.value}
              onChange={(now) => isPrivate.value = now}
            />
          )}
          {isLive && !isPrivate.value && (
            <Button says="grid.own_window" once does={openPrivateWindow} />
          )}
        </div>
        {dragging && <p class="verdict">{t("grid.drop")}</p>}
        <Files collector={collector} />
        {!grid ? <Waiting /> : !grid.rows.length ? <p>{t("grid.empty")}</p> : (
          <>
            <AtAGlance {...{ grid, hidesNames, onOpen }} />
            <Table {...{ grid, hidesNames, onOpen }} />
          </>
        )}
        <Judging verdicts={verdicts} />
        <div class="row">
          <Button says="grid.grades" once does={saveGrades} />
          <Button says="class.download" once does={() => downloadResults(own)} />
          <FileButton id="add-files" says="grid.add_files" multiple onFiles={add} />
        </div>
      </div>
    </>
  );
}

function AtAGlance({ grid, hidesNames, onOpen }: Parameters<typeof Table>[0]): JSX.Element {
  const stuck = grid.rows.flatMap((row) =>
    Object.keys(row.cells).filter((task) => row.cells[task].stuck).map((task) => ({ row, task }))
  );
  const question = grid.questions.findLast(({ answered }) => answered);
  return (
    <>
      <div id="stuck" class="row">
        {t(stuck.length ? "grid.stuck_now" : "grid.nobody_stuck", { count: stuck.length })}
        {stuck.slice(0, MOST_STUCK_NAMED).map(({ row, task }) => (
          <button
            key={row.student + task}
            type="button"
            onClick={() => onOpen({ student: row.student, task })}
          >
            {nameOf(row, hidesNames)}
          </button>
        ))}
        {stuck.length > MOST_STUCK_NAMED && "…"}
      </div>
      {question?.commonest && (
        <p>{t("grid.commonest_in", { number: question.id, ...commonestIn(question.commonest) })}</p>
      )}
    </>
  );
}

function Judging({ verdicts }: { verdicts: Verdicts }): JSX.Element | null {
  const [count, left] = [verdicts.programs.value.length, verdicts.unrun.value.length];
  const { isPaused } = verdicts;
  if (!left) return null;
  return (
    <div id="judging" class="row">
      <progress max={count} value={count - left} aria-label={t("task.code")} />
      {t("grid.judging", { done: count - left, count })}
      <Button
        says={isPaused.value ? "grid.judge" : "grid.pause"}
        does={() => isPaused.value = !isPaused.value}
      />
      <span class="aside">{t(isPaused.value ? "grid.grades_unrun" : "grid.grades_wait")}</span>
    </div>
  );
}

function Files({ collector }: { collector: Collector }): JSX.Element | null {
  const lot = collector.lot.value;
  if (!lot) return null;
  const { count, done, refused } = lot;
  return (
    <div id="files" class="verdict">
      <p role="status">
        {t(done < count ? "grid.loading" : "grid.loaded", {
          done,
          count,
          loaded: done - refused.length,
        })}
      </p>
      {refused.length > 0 && (
        <ul tabindex={0}>
          {refused.map(({ file, code, values }, at) => (
            <li key={at}>
              <b>{file.name}</b> {t(`error.${code}`, values)}
            </li>
          ))}
        </ul>
      )}
      {refused.some(isForOtherClass) && done === count && (
        <Button
          says="grid.load_anyway"
          does={() => collector.addOtherClasses()}
        />
      )}
    </div>
  );
}
