// An exported file: the same player, answered from within the file instead of over a socket.

import { book } from "./file/opening.ts";
import { online } from "./core/net.ts";
import { bookTransport } from "./file/book.ts";
import { readPacked } from "./file/unpack.ts";
import { Bare } from "./shell/Bare.tsx";
import { start } from "./shell/start.tsx";

if (typeof DecompressionStream === "undefined") {
  document.getElementById("too-old")!.style.display = "block";
} else {
  online.value = true;
  start(bookTransport(book, readPacked), <Bare />);
}
