import { type Signal, signal } from "@preact/signals";
import { browserStorage, storageKey } from "../kit.ts";

const FORMAT = 1;
const opened = new Map<string, Signal>();

/** A value that this browser keeps, and shares between its tabs. docs/reference.md lists them. */
export function stored<T>(name: string, initial: T): Signal<T> {
  if (!opened.has(name)) opened.set(name, open(name, initial));
  return opened.get(name)!;
}

function open<T>(name: string, initial: T): Signal<T> {
  const read = (): T => JSON.parse(browserStorage.get(name) ?? "null")?.value ?? initial;
  // What was read is never written back, as another tab may have stored something newer by then.
  let inStorage = read();
  const value = signal(inStorage);
  value.subscribe((now) => {
    if (now === inStorage) return;
    inStorage = now;
    browserStorage.set(
      name,
      now === initial ? null : JSON.stringify({ format: FORMAT, value: now }),
    );
  });
  addEventListener("storage", ({ key }) => {
    if (key === storageKey(name)) value.value = inStorage = read();
  });
  return value;
}
