// Files that were opened or dropped. One goes to the editor; several are judged for a table.

import { batch, signal } from "@preact/signals";
import type { Say } from "../core/types.ts";
import { prose, t, warn } from "../kit.ts";
import { download } from "../parts/download.ts";
import { type Judge, type Marked, tableJudges, unknown, verdictOn } from "./judging.ts";
import { LONGEST, replaceDraft, show } from "./program.ts";
import { finds, present, run } from "./run.ts";

export const MOST_FILES = 500;

export interface Row {
  name: string;
  /** Absent if the file could not be taken as a program. */
  source?: string;
  marked?: Marked;
}

export const rows = signal<Row[]>([]);
export const openRow = signal<number | null>(null);
export const judgingFiles = signal<AbortController | null>(null);

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export async function openFiles(files: File[]): Promise<void> {
  if (files.length > MOST_FILES) return warn("code.too_many_files", { most: MOST_FILES });
  const read = await Promise.all(files.map(rowOf));
  if (read.length > 1) {
    batch(() => {
      rows.value = read.sort((a, b) => byName(a.name, b.name));
      openRow.value = null;
      present(null);
    });
    return judgeFiles();
  }
  for (const { source, marked } of read) {
    if (source === undefined) return warn(marked!.say[0].keys[0], marked!.say[0].values);
    batch(() => {
      replaceDraft(source);
      show(null);
    });
    run(true);
  }
}

async function rowOf(file: File): Promise<Row> {
  const { name, size } = file;
  const refused = (key: string) => ({
    name,
    marked: unknown({ keys: [key], values: { name, most: LONGEST } }),
  });
  // Judged as Python, a right program in another language would be called wrong.
  if (!/\.(pyw?|txt)$/i.test(name)) return refused("code.not_python");
  if (size > LONGEST) return refused("code.file_too_large");
  return await file.text().then((source) => ({ name, source }), () => refused("code.unreadable"));
}

/** Judges the rows that have no verdict yet. */
export async function judgeFiles(): Promise<void> {
  stopJudging();
  const mine = judgingFiles.value = new AbortController();
  const waiting = [...rows.peek().entries()].filter(([, { marked }]) => !marked);
  async function work(judge: Judge): Promise<void> {
    while (waiting.length) {
      const [at, row] = waiting.shift()!;
      const marked = await verdictOn(row.source!, finds.peek(), mine.signal, judge);
      if (mine.signal.aborted) return;
      rows.value = rows.peek().with(at, { ...row, marked });
    }
  }
  try {
    await Promise.all(tableJudges.map(work));
  } catch {
    mine.abort();
    warn("code.python_failed");
  } finally {
    if (judgingFiles.peek() === mine) judgingFiles.value = null;
  }
}

export function stopJudging(): void {
  judgingFiles.peek()?.abort();
  judgingFiles.value = null;
}

export function judgeFilesAnew(): Promise<void> {
  rows.value = rows.peek().map((row) =>
    row.source === undefined ? row : { ...row, marked: undefined }
  );
  return judgeFiles();
}

export function closeFiles(): void {
  stopJudging();
  rows.value = [];
  openRow.value = null;
}

export function watchRow(at: number): void {
  const { name, source } = rows.peek()[at];
  if (source === undefined) return;
  batch(() => {
    show({ from: { keys: ["code.from_file"], values: { name } }, text: source });
    openRow.value = at;
  });
  run();
}

export const inWords = (say: Say[]): string => say.map(prose).join(" ").replace(/。 /g, "。");

export async function downloadVerdicts(): Promise<void> {
  const heads = ["file", "verdict", "n", "finds", "line", "message"];
  const cells = rows.peek().map(({ name, marked }) =>
    marked
      ? [
        name,
        t(`code.${marked.verdict}`),
        marked.n,
        marked.finds && t(`code.finds_${marked.finds}`),
        marked.line,
        inWords(marked.say),
      ]
      : [name, t("code.unjudged"), null, null, null, null]
  );
  const table = [heads.map((head) => t(`code.column_${head}`)), ...cells];
  const { text } = await tableJudges[0].ask("spreadsheet", { rows: table });
  download("queenstep-verdicts.csv", new Blob([text], { type: "text/csv" }));
}
