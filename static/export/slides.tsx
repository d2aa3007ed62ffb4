// A GIF's frames: the board beside its sentences.

import { render } from "preact";
import type { Frame } from "../core/types.ts";
import { boardSize, PRINT, sentences, t } from "../kit.ts";
import { FONT } from "../parts/pictures.ts";
import { paintSvg } from "./canvas.ts";
import { Still } from "./images.tsx";

export const [WIDTH, HEIGHT] = [880, 480];
const EDGE = 10;
const TEXT = { left: 484, top: 36, width: 376, leading: 1.25, between: 12 };

/** What must stay on one line: a word or a Chinese character, with its punctuation and space. */
const UNBROKEN = /[（“]*(?:\p{Script=Han}|[^ \p{Script=Han}（“，。：；、）]+)?[，。：；、）”]* */gu;

export class Slides {
  readonly #board = document.createElement("div");
  readonly #context = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEIGHT,
  }).getContext("2d", { willReadFrequently: true })!;

  /** One number for each pixel, row by row, whose bytes are its red, green, blue and alpha. */
  pixels({ scene, step }: Frame): Uint32Array {
    const context = this.#context;
    context.fillStyle = PRINT.paper;
    context.fillRect(0, 0, WIDTH, HEIGHT);

    render(<Still scene={scene} />, this.#board);
    const scale = (HEIGHT - 2 * EDGE) / Math.max(...boardSize());
    context.setTransform(scale, 0, 0, scale, EDGE, EDGE);
    paintSvg(context, this.#board.firstElementChild!, FONT);
    context.resetTransform();

    const [what, why] = sentences(scene.say);
    let top = this.#paragraph(t("export.step", { step }), TEXT.top, 20, "normal", PRINT.muted);
    top = this.#paragraph(what, top, 28, "bold", PRINT.ink);
    this.#paragraph(why, top, 20, "normal", PRINT.muted);
    return new Uint32Array(context.getImageData(0, 0, WIDTH, HEIGHT).data.buffer);
  }

  /** Returns where the next paragraph starts. */
  #paragraph(text: string, top: number, size: number, weight: string, colour: string): number {
    const context = this.#context;
    context.font = `${weight} ${size}px ${FONT}`;
    context.fillStyle = colour;
    const lines = [""];
    for (const [piece] of text.matchAll(UNBROKEN)) {
      const longer = lines.at(-1) + piece;
      if (context.measureText(longer.trimEnd()).width > TEXT.width) lines.push(piece);
      else lines[lines.length - 1] = longer;
    }
    for (const line of lines) context.fillText(line, TEXT.left, top += TEXT.leading * size);
    return top + TEXT.between;
  }
}
