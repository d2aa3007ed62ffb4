type Kept = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** A browser that blocks site data throws on the first touch. The page then remembers nothing. */
function open(name: "localStorage" | "sessionStorage"): Kept {
  try {
    return globalThis[name];
  } catch {
    return { getItem: () => null, setItem() {}, removeItem() {} };
  }
}

export const browserStorage = open("localStorage");
export const tabStorage = open("sessionStorage");
