// @ts-types="./gifenc.d.ts"
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Frame } from "../core/types.ts";
import { HEIGHT, Slides, WIDTH } from "./slides.tsx";

const DEPTH = 6; // bits for a colour
const EXACT = 20; // so many of the commonest colours, which are the flat ones, are kept as they are
const UNCHANGED = 0; // the transparent colour
const KEEP = 1; // a frame stays under the next
const LAST_FRAME_MS = 3000;
const SLICE_MS = 20; // of work, before the page has a turn

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const channels = (pixel: number) => [pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255];

/** One table of colours for all the frames, since choosing them takes longer than painting. */
class Colours {
  readonly table: number[][];
  readonly #known = new Uint8Array(1 << 24);

  constructor(areas: Map<number, number>) {
    const commonest = [...areas].sort((one, other) => other[1] - one[1]).map(([pixel]) => pixel);
    const blends = new Uint8ClampedArray(Uint32Array.from(commonest.slice(EXACT)).buffer);
    this.table = [
      ...commonest.slice(0, EXACT).map(channels),
      ...quantize(blends, 2 ** DEPTH - 1 - EXACT),
    ];
  }

  /** Counts from 1, after UNCHANGED. */
  of(pixel: number): number {
    return this.#known[pixel & 0xffffff] ||= 1 + nearestColorIndex(this.table, channels(pixel));
  }
}

function addAreas(areas: Map<number, number>, pixels: Uint32Array): void {
  for (let start = 0, at = 1; at <= pixels.length; at++) {
    if (pixels[at] === pixels[start]) continue;
    areas.set(pixels[start], (areas.get(pixels[start]) ?? 0) + at - start);
    start = at;
  }
}

/** The smallest box around all that differs. The step's number always does. */
function changedBox(before: Uint32Array, now: Uint32Array): Box {
  let [left, right, top, bottom] = [WIDTH, 0, HEIGHT, 0];
  for (let y = 0; y < HEIGHT; y++) {
    const row = y * WIDTH;
    let first = 0, last = WIDTH - 1;
    while (first <= last && now[row + first] === before[row + first]) first++;
    if (first > last) continue;
    while (now[row + last] === before[row + last]) last--;
    [left, right] = [Math.min(left, first), Math.max(right, last)];
    [top, bottom] = [Math.min(top, y), y];
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function changes(before: Uint32Array, now: Uint32Array, box: Box, colours: Colours): Uint8Array {
  const { left, top, width, height } = box;
  const indices = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = (top + y) * WIDTH + left; x < width; x++, from++, to++) {
      if (now[from] !== before[from]) indices[to] = colours.of(now[from]);
    }
  }
  return indices;
}

/** gifenc puts every frame at the top left. Its place follows a control block and a separator. */
function moveFrame(bytes: Uint8Array, start: number, { left, top }: Box): void {
  const corner = new DataView(bytes.buffer, bytes.byteOffset + start + 8 + 1);
  corner.setUint16(0, left, true);
  corner.setUint16(2, top, true);
}

/** Lets the page draw and take clicks. A timer would too, but is held back in a hidden tab. */
function pageHasItsTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => port1.onmessage = resolve).finally(() => port1.close());
}

/** `report` hears how many frames are done. It throws once `signal` is aborted. */
export async function animate(
  frames: Frame[],
  delay: number,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<Blob> {
  let sliceEnds = 0;
  const pause = async (done: number) => {
    if (performance.now() < sliceEnds) return;
    report(done);
    await pageHasItsTurn();
    signal.throwIfAborted();
    sliceEnds = performance.now() + SLICE_MS;
  };

  const slides = new Slides();
  const areas = new Map<number, number>();
  const oneOfEachKind = new Map(frames.map((frame) => [frame.type + frame.scene.tone, frame]));
  for (const frame of oneOfEachKind.values()) {
    await pause(0);
    addAreas(areas, slides.pixels(frame));
  }
  const colours = new Colours(areas);

  const gif = GIFEncoder();
  let before: Uint32Array = new Uint32Array(WIDTH * HEIGHT);
  for (const [index, frame] of frames.entries()) {
    await pause(index);
    const now = slides.pixels(frame);
    const box = changedBox(before, now);
    const start = gif.bytesView().length;
    gif.writeFrame(changes(before, now, box, colours), box.width, box.height, {
      palette: index ? null : [[0, 0, 0], ...colours.table],
      colorDepth: DEPTH,
      delay: index === frames.length - 1 ? LAST_FRAME_MS : delay,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    if (index) moveFrame(gif.bytesView(), start, box);
    before = now;
  }
  gif.finish();
  return new Blob([gif.bytesView()], { type: "image/gif" });
}
