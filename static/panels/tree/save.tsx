import type { JSX } from "preact";
import { PRINT } from "../../kit.ts";
import { download } from "../../parts/download.ts";
import { FONT, pngOf, serialise } from "../../parts/pictures.ts";
import type { Drawing } from "./drawing.ts";

const FOOT = 30;

/** Saves a drawing's picture, with a line of text under it. */
export async function save(
  picture: JSX.Element,
  drawing: Drawing,
  caption: string,
  name: string,
): Promise<void> {
  const [width, height] = [Math.ceil(drawing.width), Math.ceil(drawing.height) + FOOT];
  const svg = serialise(
    <svg viewBox={`0 0 ${width} ${height}`} width={width} height={height} font-family={FONT}>
      <rect width={width} height={height} fill={PRINT.paper} />
      {picture}
      <text x="8" y={height - 10} font-size="14" fill={PRINT.ink}>{caption}</text>
    </svg>,
  );
  download(
    name,
    name.endsWith("png") ? await pngOf(svg) : new Blob([svg], { type: "image/svg+xml" }),
  );
}
