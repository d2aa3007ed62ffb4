// An exported file: the same player, answered from a recording instead of a socket.

import { online } from "./core/net.ts";
import type { Frame, Kind } from "./core/types.ts";
import { Bare, start } from "./shell/start.tsx";

async function readRecording(): Promise<Frame[]> {
  const packed = atob(document.getElementById("recording")!.textContent!);
  const bytes = new Blob([Uint8Array.from(packed, (char) => char.charCodeAt(0))]);
  const text = await new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate")))
    .text();
  return text.trimEnd().split("\n").map((line) => JSON.parse(line));
}

if (!globalThis.DecompressionStream) document.getElementById("too-old")!.style.display = "block";
const frames = await readRecording();
const last = frames.at(-1)!;

interface Body {
  after: number;
  count: number;
  by: Kind;
  number: number;
}

const answers: Record<string, (body: Body) => object> = {
  steps: ({ after, count }) => ({
    frame: frames[after] ?? last,
    events: frames.slice(after + 1, after + 1 + count),
  }),
  seek: ({ by, number }) => ({ frame: frames.find((frame) => frame.counts[by] >= number) ?? last }),
  cancel: () => ({}),
  overview: () => ({
    totals: last.counts,
    ticks: frames.filter((frame) => frame.type === "solution").map((frame) => [frame.step, 1]),
  }),
};

online.value = true;
start({ send: (name, body) => Promise.resolve(answers[name](body as Body)), on() {} }, <Bare />);
