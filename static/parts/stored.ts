import { type Signal, signal } from "@preact/signals";
import { browserStorage } from "../core.ts";

const FORMAT = 1;

/** A value that this browser keeps, and shares between its tabs. docs/reference.md lists them. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `queenstep.${name}`;
  const read = (): T => JSON.parse(browserStorage.getItem(key) ?? "null")?.value ?? initial;
  const value = signal(read());
  value.subscribe((now) => {
    if (now === initial) browserStorage.removeItem(key);
    else browserStorage.setItem(key, JSON.stringify({ format: FORMAT, value: now }));
  });
  addEventListener("storage", (event) => event.key === key && (value.value = read()));
  return value;
}
