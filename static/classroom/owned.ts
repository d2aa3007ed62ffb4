import type { ResultsFile } from "../core/types.ts";
import { ask, lang } from "../kit.ts";
import { download } from "../parts/download.ts";
import { stored } from "../parts/stored.ts";

export type Keyed = { code: string; key: string };

/** The classes started in this browser or brought to it. A key lives here and in the teacher's requests only. */
export const ownClasses = stored<Keyed[]>("classes", []);

export const ownClass = (code: string | null): Keyed | undefined =>
  ownClasses.value.find((each) => each.code === code);

export function keep(own: Keyed): void {
  ownClasses.value = [own, ...ownClasses.value.filter((each) => each.code !== own.code)];
}

export function forget(code: string): void {
  ownClasses.value = ownClasses.value.filter((each) => each.code !== code);
}

export async function downloadResults(own: Keyed): Promise<void> {
  save(await ask("class:results", { ...own, lang: lang.peek() }));
}

export async function downloadGrades(own: Keyed): Promise<void> {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const offset = -new Date().getTimezoneOffset();
  save(await ask("class:grades", { ...own, lang: lang.peek(), zone, offset }));
}

function save({ csv, filename }: ResultsFile): void {
  download(filename, new Blob([csv], { type: "text/csv;charset=utf-8" }));
}
