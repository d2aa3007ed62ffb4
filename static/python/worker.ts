// A Python interpreter in a worker of the sandbox. A task is a list of texts. While it runs the
// worker sends texts, and then IDLE.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };
import { limitMemory, removeBrowserApis } from "./confine.ts";
import { IDLE, LONGEST_PIECE, type Parts, type ToWorker } from "./messages.ts";

const PROGRAM_MEMORY = 256 * 2 ** 20;

type Send = (text: unknown) => void;
type Task = (send: Send, ...texts: string[]) => void;

function startPython(parts: Parts): Promise<PyodideAPI> {
  // Pyodide fetches its files, and here they have been handed over instead.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = (url) =>
    Promise.resolve(
      new Response(`${url}`.endsWith(".wasm") ? parts.wasm : parts.stdlib, { headers }),
    );
  // Pyodide would only log that this browser cannot run it, and then wait for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch(reportError);
    return instance;
  };
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule: createPyodideModule as never,
    lockFileContents: { info: lock.info, packages: {} } as never,
    env: { PYTHONHASHSEED: "0" }, // so that a set of texts has the same order in every run
  });
}

function recorder(python: PyodideAPI, { app }: Parts): Task {
  python.FS.writeFile("/lib/app.zip", new Uint8Array(app));
  const { path } = python.pyimport("sys");
  path.append("/lib/app.zip/app/programs");
  const { run } = python.pyimport("recorder");
  path.remove("/lib/app.zip/app/programs");
  python.FS.unlink("/lib/app.zip");
  limitMemory(PROGRAM_MEMORY);
  return (send, job) =>
    run(job, (piece: unknown) => {
      if (typeof piece === "string" && piece.length <= LONGEST_PIECE) send(piece);
    });
}

function answerer(python: PyodideAPI, { packages, app }: Parts): Task {
  const [extractDir] = python.pyimport("site").getsitepackages();
  for (const archive of [packages, app]) python.unpackArchive(archive, "zip", { extractDir });
  return python.pyimport("app.api.in_browser").answer;
}

async function serve({ parts, role }: ToWorker, port: MessagePort): Promise<void> {
  const send: Send = port.postMessage.bind(port);
  const task = (role === "program" ? recorder : answerer)(await startPython(parts), parts);
  port.onmessage = ({ data }: MessageEvent<string[]>) => {
    task(send, ...data);
    send(IDLE);
  };
  removeBrowserApis();
  send(IDLE);
}

// The frame hears of an exception, but not of a rejected promise.
onmessage = ({ data, ports }) => serve(data, ports[0]).catch(reportError);
