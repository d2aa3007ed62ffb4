import { ask, lang } from "../kit.ts";
import { download } from "../parts/download.ts";
import { stored } from "../parts/stored.ts";

export type Keyed = { code: string; key: string };

/** The classes started in this browser. A key lives here and in the teacher's requests only. */
export const ownClasses = stored<Keyed[]>("classes", []);

export function forget(code: string): void {
  ownClasses.value = ownClasses.value.filter((each) => each.code !== code);
}

export async function downloadResults(own: Keyed): Promise<void> {
  const { csv, filename } = await ask("class:results", {
    ...own,
    lang: lang.peek(),
  });
  download(filename, new Blob([csv], { type: "text/csv;charset=utf-8" }));
}
