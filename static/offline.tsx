// An exported file: the same player, answered from within the file instead of over a socket.

import { book } from "./file/opening.ts";
import { online } from "./core/net.ts";
import { bookTransport, type Chapter } from "./file/book.ts";
import { Bare } from "./shell/Bare.tsx";
import { start } from "./shell/start.tsx";

function unpack(packed: string): Promise<Chapter> {
  const bytes = new Blob([Uint8Array.from(atob(packed), (char) => char.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

if (typeof DecompressionStream === "undefined") {
  document.getElementById("too-old")!.style.display = "block";
} else {
  online.value = true;
  start(bookTransport(book, unpack), <Bare />);
}
