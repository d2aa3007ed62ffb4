// Fetches the runtime, once, and hands it to the frame in which all Python runs.

import { signal } from "@preact/signals";
import type { Parts, ToFrame } from "./messages.ts";

/** How much of the runtime has arrived, in bytes as they travel. */
export const download = signal<{ done: number; total: number } | null>(null);

let opened: Promise<Window> | undefined;

export function sandboxFrame(): Promise<Window> {
  return opened ??= open().catch((error) => {
    opened = undefined; // so that the next use tries again
    throw error;
  });
}

async function open(): Promise<Window> {
  // A frame does not tell when its page fails to load, so that is fetched first.
  const [parts, { url }] = await Promise.all([fetchParts(), fetched("sandbox.html")]);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: url });
  frame.setAttribute("sandbox", "allow-scripts");
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  frame.contentWindow!.postMessage({ parts } satisfies ToFrame, "*", Object.values(parts));
  return frame.contentWindow!;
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
