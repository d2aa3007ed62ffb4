// Fetches the runtime, once, and hands it to the frame in which all Python runs.

import { signal } from "@preact/signals";
import { reportMissing } from "../core/net.ts";
import type { Parts, ToFrame } from "./messages.ts";

/** How much of the runtime has arrived, in bytes as they travel. */
export const download = signal<{ done: number; total: number } | null>(null);

const PULSE_MS = 2000;
const MISSED_PULSES = 6;

export interface SandboxFrame {
  window: Window;
  /** Aborts if the frame dies, and all its workers with it. The next use then makes a new one. */
  life: AbortSignal;
}

let opened: Promise<SandboxFrame> | undefined;

export function sandboxFrame(): Promise<SandboxFrame> {
  return opened ??= open().catch((error) => {
    opened = undefined; // so that the next use tries again
    reportMissing();
    throw error;
  });
}

async function open(): Promise<SandboxFrame> {
  // A frame does not tell when its page fails to load, so that is fetched first.
  const [parts, { url }] = await Promise.all([fetchParts(), fetched("sandbox.html")]);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: url });
  frame.setAttribute("sandbox", "allow-scripts");
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const [window, pulse] = [frame.contentWindow!, new MessageChannel()];
  window.postMessage({ parts } satisfies ToFrame, "*", [pulse.port2, ...Object.values(parts)]);
  const life = whileEchoing(pulse.port1);
  life.addEventListener("abort", () => {
    frame.remove();
    opened = undefined;
  });
  return { window, life };
}

/** A browser that runs short of memory ends the frame's process, and tells the page nothing. */
function whileEchoing(port: MessagePort): AbortSignal {
  const life = new AbortController();
  let missed = 0;
  port.onmessage = () => missed = 0;
  const timer = setInterval(() => {
    if (++missed <= MISSED_PULSES) return port.postMessage(null);
    clearInterval(timer);
    life.abort();
  }, PULSE_MS);
  return life.signal;
}

async function fetchParts(): Promise<Parts> {
  const listed: Record<string, { file: string; size: number }> = await (await fetched(
    "python.json",
  )).json();
  const total = Object.values(listed).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const unzipped = Object.entries(listed).map(async ([name, { file }]) => {
    const counter = new TransformStream({
      transform(bytes, onward) {
        download.value = { done: done += bytes.length, total };
        onward.enqueue(bytes);
      },
    });
    const stream = (await fetched(file)).body!.pipeThrough(counter);
    const plain = stream.pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(plain).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(unzipped));
}

async function fetched(file: string): Promise<Response> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}
