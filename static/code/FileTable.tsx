import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prose, t } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import {
  closeFiles,
  downloadVerdicts,
  judgeFiles,
  judgingFiles,
  openRow,
  rows,
  stopJudging,
  watchRow,
} from "./files.ts";
import { guest } from "./program.ts";
import { VerdictChip } from "./Verdict.tsx";

export function FileTable(): JSX.Element {
  const all = rows.value;
  const count = (verdict: string) => all.filter(({ marked }) => marked?.verdict === verdict).length;
  const [done, total] = [all.filter(({ marked }) => marked).length, all.length];
  const tally = { right: count("right"), wrong: count("wrong"), unknown: count("unknown") };
  const box = useRef<HTMLElement>(null);
  // Opening the first row moves the table aside, and the focus goes with it.
  useLayoutEffect(
    () => box.current!.querySelector<HTMLElement>("[aria-current] button")?.focus(),
    [],
  );
  return (
    <section ref={box} class="files" aria-label={t("code.files")}>
      <div class="row">
        <span role="status">
          {done < total ? t("code.files_judged", { done, total }) : t("code.files_tally", tally)}
        </span>
        {judgingFiles.value && <progress aria-label={t("code.files")} value={done} max={total} />}
        {done < total && (judgingFiles.value
          ? <Button once says="code.stop_files" does={stopJudging} />
          : <Button once says="code.resume_files" does={() => void judgeFiles()} />)}
        <Button once says="code.download_csv" does={downloadVerdicts} />
        <button type="button" class="close" aria-label={t("code.close_files")} onClick={closeFiles}>
          ×
        </button>
      </div>
      <div class="rows">
        <table>
          <thead>
            <tr>
              {["file", "verdict", "message"].map((head) => (
                <th key={head}>{t(`code.column_${head}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {all.map(({ name, source, marked }, at) => (
              <tr
                key={at}
                data-file={name}
                data-verdict={marked?.verdict}
                aria-current={(at === openRow.value && source === guest.value?.text) || undefined}
                onClick={() => watchRow(at)}
              >
                <td>{source === undefined ? name : <button type="button">{name}</button>}</td>
                <td>{marked && <VerdictChip verdict={marked.verdict} />}</td>
                <td>{marked && prose(marked.say[0])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
