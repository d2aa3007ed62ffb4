// The searches that come with the site, which the player and its panels ask without Python.

import type { Transport } from "../core/net.ts";
import type { Search } from "../core/types.ts";
import { type Book, bookTransport } from "../file/book.ts";
import { algos } from "../screen/current.ts";
import { fetchPacked, folderOf, site } from "./files.ts";

const IN_A_BOOK = ["seek", "steps", "tree", "lines", "listing", "overview"];
const FILES_KEPT = 40;

const kept = new Map<string, Promise<unknown>>();

function read<T>(name: string): Promise<T> {
  const content = kept.get(name) ?? fetchPacked(name).catch((error) => {
    kept.delete(name);
    throw error;
  });
  kept.delete(name); // The one least lately read comes first, and goes first.
  kept.set(name, content);
  if (kept.size > FILES_KEPT) kept.delete(kept.keys().next().value!);
  return content as Promise<T>;
}

export function isRecorded(name: string, body: object): boolean {
  const { n, algo, given, seed } = body as Search;
  return IN_A_BOOK.includes(name) && n <= site.recorded_n && !given?.length &&
    (seed ?? algos[algo].default_seed) === algos[algo].default_seed;
}

export const askRecorded: Transport["send"] = async (name, body) => {
  const book = await read<Book>(`${folderOf(body as Search)}/book`);
  return bookTransport(book, (chapter, part) => read(`${chapter}-${part}`)).send(name, body);
};
