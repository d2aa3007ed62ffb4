// What the judge guessed about a program, each in a list that corrects it.

import type { JSX } from "preact";
import type { Report } from "../core/types.ts";
import { complain, prose, t } from "../kit.ts";
import { judgeFilesAnew, rows } from "./files.ts";
import { judgePasted } from "./PasteOutput.tsx";
import { otherProblem } from "./program.ts";
import { chooseEntry, chooseReading, finds, outcome, rerun } from "./run.ts";

interface Props {
  says: string;
  value: string;
  options: [id: string, name: string][];
  choose(id: string): Promise<unknown>;
}

function Choice({ says, value, options, choose }: Props): JSX.Element {
  return (
    <label>
      <span>{t(says)}</span>
      <select
        aria-label={t(says)}
        value={value}
        onChange={(event) => choose(event.currentTarget.value).catch(complain)}
      >
        {options.map(([id, name]) => <option key={id} value={id}>{name}</option>)}
      </select>
    </label>
  );
}

const worded = (offers: Report["entries"]) =>
  offers.map(({ id, say }): [string, string] => [id, prose(say)]);

async function demand(kind: string): Promise<void> {
  finds.value = (kind || null) as Report["finds"];
  rerun();
  if (outcome.peek() && outcome.peek()!.source === undefined) await judgePasted();
  await judgeFilesAnew();
}

export function Choices(): JSX.Element | null {
  const report = outcome.value?.run?.report;
  const isPasted = outcome.value && outcome.value.source === undefined;
  if (otherProblem.value && !isPasted && !finds.value && !rows.value.length) return null;
  const kinds = ["", "all", "count", "first"];
  return (
    <div class="choices">
      {!!report?.readings.length && (
        <Choice
          says="code.reading"
          value={report.reading ?? ""}
          options={worded(report.readings)}
          choose={chooseReading}
        />
      )}
      {report && report.entries.length > 1 && (
        <Choice
          says="code.entry"
          value={report.entry ?? ""}
          options={worded(report.entries)}
          choose={chooseEntry}
        />
      )}
      {(!report?.is_other || finds.value) && (
        <Choice
          says="code.finds"
          value={finds.value ?? ""}
          options={kinds.map((kind) => [kind, t(`code.finds_${kind || "any"}`)])}
          choose={demand}
        />
      )}
    </div>
  );
}
