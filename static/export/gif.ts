// @ts-types="./gifenc.d.ts"
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Frame } from "../core.ts";
import { paint, SLIDE, slideSvg } from "./images.tsx";

const COLOURS = 64;
const LAST_FRAME_MS = 3000;

/** `goOn` hears how many frames are done, and stops the work by answering false. */
export async function animate(
  frames: Frame[],
  delay: number,
  goOn: (done: number) => boolean,
): Promise<Blob | null> {
  const gif = GIFEncoder();
  const { width, height } = SLIDE;
  for (const [index, frame] of frames.entries()) {
    if (!goOn(index)) return null;
    const { data } = (await paint(slideSvg(frame), width)).getImageData(0, 0, width, height);
    const palette = quantize(data, COLOURS);
    const pause = index === frames.length - 1 ? LAST_FRAME_MS : delay;
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: pause });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
