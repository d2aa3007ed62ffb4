import type { Chapter, Read } from "./book.ts";

const CHAPTERS_KEPT = 6;
const unpacked = new Map<string, Promise<Chapter>>();

function unpack(packed: string): Promise<Chapter> {
  const bytes = new Blob([Uint8Array.from(atob(packed), (char) => char.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Reads a chapter that lies in the file itself. */
export const readPacked: Read = async (packed, part) => {
  const chapter = unpacked.get(packed) ?? unpack(packed);
  unpacked.set(packed, chapter);
  if (unpacked.size > CHAPTERS_KEPT) unpacked.delete(unpacked.keys().next().value!);
  return (await chapter)[part];
};
