// Answers the page's requests with no server: from a recorded search if one will do, else by Python.

import { signal } from "@preact/signals";
import type { Transport } from "../core/net.ts";
import type { Events } from "../core/types.ts";
import { lang } from "../core/words.ts";
import { fetchPacked } from "./files.ts";
import { askRecorded, isRecorded } from "./recorded.ts";

type Python = typeof import("./python.ts");

const CANCELLED = { error: { code: "cancelled", message: "", values: {} } };

/** The notice to show, while Python is being fetched and started. */
export const starting = signal<Python["Starting"] | null>(null);

let started: Promise<Python> | undefined;
const lanes = new Map<string, AbortController>();
let report = (_: Events["progress"]) => {};

async function startPython(): Promise<Python> {
  try {
    const python = await import("./python.ts");
    starting.value = python.Starting;
    await python.ready();
    return python;
  } catch (error) {
    started = undefined; // so that the next request tries again
    throw error;
  } finally {
    starting.value = null;
  }
}

async function askPython(name: string, body: object, lane: string, signal: AbortSignal) {
  const python = await (started ??= startPython());
  // A worker can fetch nothing, so it is handed the page that an exported file is made from.
  const blank = name === "file" && { blank: await fetchPacked(`words/${lang.peek()}-file`) };
  return python.work(name, { ...body, ...blank }, signal, (steps) => {
    if (lane && !signal.aborted) report({ lane, steps });
  });
}

export const siteTransport: Transport = {
  send(name, body) {
    const lane = (body as { lane?: string }).lane ?? "";
    const controller = new AbortController();
    if (lane) {
      lanes.get(lane)?.abort();
      lanes.set(lane, controller);
    }
    if (name === "cancel") return Promise.resolve({});
    if (isRecorded(name, body)) return askRecorded(name, body);
    return new Promise((resolve, reject) => {
      controller.signal.onabort = () => resolve(CANCELLED);
      askPython(name, body, lane, controller.signal).then(resolve, reject);
    });
  },
  on(name, listener) {
    if (name === "progress") report = listener as typeof report;
  },
};
