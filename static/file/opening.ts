// Where an exported file opens. It changes `boot`, so it is imported before all that reads that.

import { boot } from "../core/boot.ts";
import type { Book } from "./book.ts";

const read = (id: string) => JSON.parse(document.getElementById(id)!.textContent!);

export const book: Book = read("recording");
boot.link = read("link");
boot.by_lines = book.by_lines;
if (boot.link.stride === "lines" && !boot.by_lines) boot.link.stride = "steps";

// No server reads a file's address, so it takes only `?step=23`, or `#step=23` where a course site
// drops the query.
const fields = `${location.hash.slice(1)}&${location.search.slice(1)}`.toLowerCase();
const typed = new URLSearchParams(fields).get("step")?.normalize("NFKC").trim();
if (typed && /^(\d+|\d{1,3}(,\d{3})+)$/.test(typed)) {
  boot.link.step = Math.min(Number(typed.replaceAll(",", "")), Number.MAX_SAFE_INTEGER);
} else if (typed) {
  boot.problems.push({ code: "bad_step", message: "", values: { value: typed.slice(0, 40) } });
}
addEventListener("hashchange", () => location.reload());
