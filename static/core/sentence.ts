// Fills in a sentence's blanks. `sentence` in app/translations has the same rule, and a test
// compares the two on every sentence.

import type { Values } from "./types.ts";

const numbers = new Intl.NumberFormat("en");

export function format(value: unknown): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  return typeof value === "number" ? numbers.format(value).replace("-", "−") : String(value);
}

export const fill = (text: string, values: Values): string =>
  text.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name, one, many) =>
      one === undefined ? format(values[name]) : values[name] === 1 ? one : many,
  );
