// Python can reach the JavaScript around it. The frame's policy already denies that a network and
// storage. This takes away the ways left to burden the page: more workers, floods of messages or
// logs, and unbounded memory.

const LANGUAGE =
  "Object Function Boolean Symbol Number BigInt Math Date String RegExp Map Set WeakMap WeakSet " +
  "WeakRef FinalizationRegistry ArrayBuffer DataView JSON Promise Proxy Reflect WebAssembly " +
  "globalThis isNaN isFinite parseInt parseFloat";
const USED_BY_PYODIDE = "TextDecoder TextEncoder crypto performance setTimeout clearTimeout";
const KEPT = new Set(`${LANGUAGE} ${USED_BY_PYODIDE}`.split(" "));
const ARRAYS_AND_ERRORS = /^([A-Z]\w*)?(Array|Error)$/;

/** Lists what stays and not what goes, so that whatever browsers add later goes too. */
export function removeBrowserApis(): void {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!KEPT.has(name) && !ARRAYS_AND_ERRORS.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
  const silent = () => {};
  Object.assign(globalThis, { console: { log: silent, warn: silent, error: silent } });
}

const PAGE = 65_536; // bytes, in WebAssembly

/** Past so many bytes, Python raises MemoryError. */
export function limitMemory(bytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > bytes) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
