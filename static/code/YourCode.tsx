import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Controls, remoteOf, StrideSelect, t, useRemote } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { useDroppedFiles } from "../parts/files.tsx";
import { Choices } from "./Choices.tsx";
import { Editor, type Lit } from "./Editor.tsx";
import { openFiles, rows } from "./files.ts";
import { FileTable } from "./FileTable.tsx";
import { Output } from "./Output.tsx";
import { edit, opened, text } from "./program.ts";
import {
  chosenStride,
  isStale,
  loadPython,
  outcome,
  player,
  python,
  recording,
  run,
  running,
  stop,
} from "./run.ts";
import { Drawing } from "./Drawing.tsx";
import { GuestNote, Toolbar } from "./Toolbar.tsx";
import { Verdict } from "./Verdict.tsx";

export default function YourCode(): JSX.Element {
  const played = recording.value?.report;
  useRemote(played ? remoteOf(player) : { close: running.value ? stop : undefined });
  useLayoutEffect(() => {
    loadPython();
    return () => player.pause();
  }, []);
  const dragging = useDroppedFiles(openFiles);
  // The table has the wide side to itself until one of its runs is opened.
  const tableOnly = rows.value.length > 0 && !outcome.value && !running.value;
  return (
    <>
      <div class="your-code" data-python={python.value}>
        <div class="writing">
          <Toolbar />
          {rows.value.length > 0 && !tableOnly && <FileTable />}
          <GuestNote />
          <Program />
          <Output />
        </div>
        <div class="watching">
          {tableOnly ? <FileTable /> : <Verdict />}
          {!tableOnly && <Drawing />}
          <Choices />
        </div>
        {dragging && <p class="drop what">{t("code.drop")}</p>}
      </div>
      {played && (
        <Controls player={player}>
          <StrideSelect player={player} onChoose={(stride) => chosenStride.value = stride} />
          {played.step !== null && (
            <Button
              says="code.first_wrong"
              does={() => player.jump("steps", played.step!)}
            />
          )}
        </Controls>
      )}
    </>
  );
}

function Program(): JSX.Element {
  return (
    <>
      <Editor
        key={opened.value}
        text={text.value}
        lit={isStale.value ? null : litLines()}
        label={t("code.editor")}
        hint={t("code.editor_hint")}
        onEdit={edit}
        onRun={run}
      />
      <p id="editor-keys" class="aside">{t("code.editor_keys")}</p>
    </>
  );
}

function litLines(): Lit {
  const report = outcome.value?.run?.report;
  const program = recording.value && player.program.value;
  const atFault = !recording.value || player.frame.value?.step === report?.step;
  return {
    ran: program?.ran ?? [],
    now: program?.state.line,
    wrong: report?.line ?? undefined,
    suspects: atFault ? report?.lines ?? [] : [],
  };
}
