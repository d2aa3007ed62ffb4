import { signal } from "@preact/signals";
import { boot, onSite } from "./boot.ts";
import { reportMissing, whenOnline } from "./net.ts";
import { fill } from "./sentence.ts";
import type { Say, Values } from "./types.ts";

export { format } from "./sentence.ts";

export const lang = signal(boot.lang);
const catalogs = signal(boot.words);
const loading: Record<string, Promise<void> | undefined> = {};

/** The page comes with the first view's sentences only. */
export function loadWords(code = lang.peek()): Promise<void> {
  if (boot.shell === "file") return Promise.resolve();
  const address = onSite ? new URL(`words/${code}.json`, import.meta.url) : `/words/${code}.json`;
  return loading[code] ??= fetch(address).then(async (response) => {
    const words = await response.json();
    catalogs.value = { ...catalogs.peek(), [code]: words };
  }).catch(async () => {
    reportMissing();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await whenOnline();
    loading[code] = undefined;
    return loadWords(code);
  });
}

/** Should this fail, the first sentence that is missed fetches them all. */
export async function loadPanelWords(code = lang.peek()): Promise<void> {
  if (catalogs.peek()[code]["tree.calls"]) return;
  const words = await fetch(`/words/${code}-panels.json`).then((sent) => sent.json()).catch(
    () => ({}),
  );
  catalogs.value = { ...catalogs.peek(), [code]: { ...words, ...catalogs.peek()[code] } };
}

export function t(key: string, values: Values = {}): string {
  const text = catalogs.value[lang.value]?.[key];
  if (text === undefined) {
    loadWords();
    return "";
  }
  return fill(text, values);
}

/** Several sentences as one text. Chinese puts no space after a full stop. */
export function prose({ keys, values }: Say): string {
  return keys.map((key) => t(key, values)).join(" ").replace(/。 /g, "。");
}

/** A headline and its reason. */
export function sentences({ keys: [what, ...why], values }: Say): [string, string] {
  return [t(what, values), prose({ keys: why, values })];
}
