// Where app/web/site/contents.py puts things.

import type { Search, Site } from "../core/types.ts";
import { unpacked } from "./packing.ts";

export const site: Site = JSON.parse(document.getElementById("site")!.textContent!);

/** The player asks for no more frames than so many on either side, until its first move. */
export const AROUND = 3;

export const folderOf = ({ algo, n }: Pick<Search, "algo" | "n">): string =>
  `searches/${algo}-${n}`;
export const firstWordsOf = (lang: string, algo: string): string => `words/${lang}-${algo}`;
export const addressOfPacked = (name: string): string => `${site.assets}/${name}.bin`;

export async function fetchPacked<T>(name: string): Promise<T> {
  const response = await fetch(addressOfPacked(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return unpacked(response.body!);
}
