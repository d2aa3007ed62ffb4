import type { Boot } from "./types.ts";

/** What the server read from the link, with the first frames, so that drawing needs no request. */
export const boot: Boot = JSON.parse(document.getElementById("boot")!.textContent!);

/** Whether this is the static site, which has no server and so no live classes. */
export const onSite = boot.reach?.scope === "site";
