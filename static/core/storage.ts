const PREFIX = "queenstep.";

export interface Kept {
  get(name: string): string | null;
  /** Null removes it. */
  set(name: string, text: string | null): void;
  names(): string[];
}

/**
 * Storage can be blocked, null (in the web views of some scanner apps) or full. The page then
 * works on, and remembers nothing past a reload.
 */
function open(area: "localStorage" | "sessionStorage"): Kept {
  const attempt = <T>(use: (storage: Storage) => T) => {
    try {
      return use(globalThis[area]);
    } catch {
      return null;
    }
  };
  return {
    get: (name) => attempt((storage) => storage.getItem(storageKey(name))),
    set: (name, text) =>
      attempt((storage) =>
        text === null
          ? storage.removeItem(storageKey(name))
          : storage.setItem(storageKey(name), text)
      ),
    names: () =>
      (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) =>
        key.slice(PREFIX.length)
      ),
  };
}

export const storageKey = (name: string): string => PREFIX + name;
export const browserStorage = open("localStorage");
export const tabStorage = open("sessionStorage");
