// @ts-types="./gifenc.d.ts"
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Frame } from "../core/types.ts";
import { paint, SLIDE, slideSvg } from "./images.tsx";

const COLOURS = 64;
const KEEP = 1; // a frame stays under the next
const LAST_FRAME_MS = 3000;

/** A frame in which all that has not changed is transparent: quicker to reduce, and smaller. */
function changes(
  before: Uint32Array,
  now: Uint32Array,
): { pixels: Uint8Array; colours: number[][] } {
  const [places, values] = [new Uint32Array(now.length), new Uint32Array(now.length)];
  // The paper's corner goes first, as `applyPalette` gives all near whites the first one's colour.
  values[0] = now[0];
  let count = 1;
  for (let at = 1; at < now.length; at++) {
    if (now[at] === before[at]) continue;
    places[count] = at;
    values[count++] = now[at];
  }
  const rgba = new Uint8ClampedArray(values.slice(0, count).buffer);
  const colours = quantize(rgba, COLOURS - 1);
  const pixels = new Uint8Array(now.length).fill(colours.length);
  applyPalette(rgba, colours).forEach((colour, each) => pixels[places[each]] = colour);
  return { pixels, colours };
}

/** `goOn` hears how many frames are done, and stops the work by answering false. */
export async function animate(
  frames: Frame[],
  delay: number,
  goOn: (done: number) => boolean,
): Promise<Blob | null> {
  const gif = GIFEncoder();
  const { width, height } = SLIDE;
  let before = new Uint32Array(width * height);
  for (const [index, frame] of frames.entries()) {
    if (!goOn(index)) return null;
    const { data } = (await paint(slideSvg(frame), width)).getImageData(0, 0, width, height);
    const now = new Uint32Array(data.buffer);
    const { pixels, colours } = changes(before, now);
    before = now;
    gif.writeFrame(pixels, width, height, {
      palette: [...colours, [0, 0, 0]],
      delay: index === frames.length - 1 ? LAST_FRAME_MS : delay,
      transparent: index > 0,
      transparentIndex: colours.length,
      dispose: KEEP,
    });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
