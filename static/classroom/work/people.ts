// The students who use this browser in turn. The present one's work is under the usual names in
// storage, where the views find it. Everyone else's is on a shelf until they come back.

import { browserStorage, tabStorage, warn, whenOnline } from "../../kit.ts";
import { stored } from "../../parts/stored.ts";
import { WORK_PREFIXES } from "../../try/progress.ts";

const SHELF = "shelf";
const SEAT = "seat";
const MADE = [...WORK_PREFIXES, "draft", "earlier_drafts"];
const PERSONAL = [...MADE, "handed.", "name", "student"];

export interface Shelved {
  member: string;
  name: string;
  /** The texts that were in storage, by name. */
  kept: Record<string, string>;
}

export const member = stored("member", "");
export const studentName = stored("student", "");

/** crypto.randomUUID does not exist on a plain-http address. */
export const randomId = (): string =>
  Array.from(
    crypto.getRandomValues(new Uint32Array(4)),
    (part) => part.toString(16).padStart(8, "0"),
  ).join("");

export const ownMember = (): string => member.value ||= randomId();

const asStored = (value: unknown) => JSON.stringify({ format: 1, value });

/** The latest to leave comes first. */
export const shelf = (): Shelved[] => JSON.parse(browserStorage.get(SHELF) ?? "null")?.value ?? [];

const namesUnder = (prefixes: string[]) =>
  browserStorage.names().filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));

export const hasWork = (code: string): boolean =>
  namesUnder([...MADE, `handed.${code}`]).length > 0;

/** A tab remembers who said that they are at it. A new tab may be a new student, and asks again. */
export const isSeated = (code: string): boolean =>
  tabStorage.get(SEAT) === `${code} ${member.peek()}`;

export const seat = (code: string | null): void =>
  tabStorage.set(SEAT, code && `${code} ${member.peek()}`);

export const newcomer = (name: string): Shelved => ({
  member: randomId(),
  name,
  kept: { student: asStored(name) },
});

let isHandedOver = false;

/** The page then loads anew, so that nothing of the last student's stays in memory or on a socket. */
export async function handOver(code: string, next: Shelved): Promise<void> {
  await whenOnline();
  if (isHandedOver) return; // a second press, before the page has gone
  const names = namesUnder(PERSONAL);
  const kept = Object.fromEntries(names.map((name) => [name, browserStorage.get(name)!]));
  const all = [{ member: member.peek(), name: studentName.peek(), kept }, ...shelf()];
  browserStorage.set(SHELF, asStored(all));
  if (names.length && shelf().length !== all.length) return warn("work.cannot_keep");
  isHandedOver = true;
  // First, so that every tab stops before it could mix the newcomer's work with the other's.
  member.value = next.member;
  for (const name of names) browserStorage.set(name, null);
  browserStorage.set(SHELF, asStored(all.filter((each) => each.member !== next.member)));
  for (const [name, text] of Object.entries(next.kept)) browserStorage.set(name, text);
  seat(code);
  location.reload();
}
