// @ts-types="./gifenc.d.ts"
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Frame } from "../core.ts";
import { paint, SLIDE, slideSvg } from "./images.tsx";

const COLOURS = 64;
const KEEP = 1; // a frame stays under the next
const LAST_FRAME_MS = 3000;

/** `goOn` hears how many frames are done, and stops the work by answering false. */
export async function animate(
  frames: Frame[],
  delay: number,
  goOn: (done: number) => boolean,
): Promise<Blob | null> {
  const gif = GIFEncoder();
  const { width, height } = SLIDE;
  let before = new Uint32Array();
  for (const [index, frame] of frames.entries()) {
    if (!goOn(index)) return null;
    const { data } = (await paint(slideSvg(frame), width)).getImageData(0, 0, width, height);
    const colours = quantize(data, COLOURS - 1);
    const [pixels, now] = [applyPalette(data, colours), new Uint32Array(data.buffer)];
    // What has not changed shows through from the frame before, which compresses far better.
    for (let at = 0; at < before.length; at++) {
      if (now[at] === before[at]) pixels[at] = colours.length;
    }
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
