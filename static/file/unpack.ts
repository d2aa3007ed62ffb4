import { unpackJson } from "../core/unpack.ts";
import type { Chapter, Read } from "./book.ts";

const CHAPTERS_KEPT = 6;
const unpacked = new Map<string, Promise<Chapter>>();

/** Reads a chapter that lies in the file itself. */
export const readPacked: Read = async (packed, part) => {
  const chapter = unpacked.get(packed) ?? unpackJson<Chapter>(packed);
  unpacked.set(packed, chapter);
  if (unpacked.size > CHAPTERS_KEPT) unpacked.delete(unpacked.keys().next().value!);
  return (await chapter)[part];
};
