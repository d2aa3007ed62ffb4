import type { Boot } from "./types.ts";

/** What the server read from the link, with the first frames, so that drawing needs no request. */
export const boot: Boot = JSON.parse(document.getElementById("boot")!.textContent!);
