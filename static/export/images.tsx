// Pictures of the board, made by drawing it with the page's own components, off the page.

import { type JSX, render } from "preact";
import type { Frame } from "../core/types.ts";
import { algo, Board, boardSize, PRINT, prose, search, sentences, t } from "../kit.ts";

const FONT = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";
const PNG_WIDTH = 2400; // 300 dots an inch across a page
export const SLIDE = { width: 880, height: 480 };

function serialise(picture: JSX.Element): string {
  const holder = document.createElement("div");
  render(picture, holder);
  const text = new XMLSerializer().serializeToString(holder.firstChild!);
  render(null, holder);
  return text;
}

export function Still({ scene }: { scene: Partial<Frame["scene"]> }): JSX.Element {
  return <Board n={search.peek().n} scene={scene} byRows={algo.peek().by_rows} palette={PRINT} />;
}

export function boardSvg({ scene }: Frame): string {
  const [width, height] = boardSize(algo.peek().by_rows);
  return serialise(
    <svg viewBox={`0 0 ${width} ${height}`} width={width} height={height} font-family={FONT}>
      <title>{prose(scene.say)}</title>
      <rect width={width} height={height} fill={PRINT.paper} />
      <Still scene={scene} />
    </svg>,
  );
}

/** The board beside its sentences, which the browser wraps. */
export function slideSvg({ scene, step }: Frame): string {
  const [what, why] = sentences(scene.say);
  const scale = (SLIDE.height - 20) / Math.max(...boardSize());
  return serialise(
    <svg {...SLIDE} font-family={FONT}>
      <rect {...SLIDE} fill={PRINT.paper} />
      <g transform={`translate(10 10) scale(${scale})`}>
        <Still scene={scene} />
      </g>
      <foreignObject x="484" y="44" width="376" height="426">
        <div style={{ color: PRINT.muted, fontSize: "20px" }}>
          {t("export.step", { step })}
          <p style={{ color: PRINT.ink, fontSize: "28px", fontWeight: 700, margin: "12px 0" }}>
            {what}
          </p>
          {why}
        </div>
      </foreignObject>
    </svg>,
  );
}

export async function paint(svg: string, width: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const height = Math.round(width * image.height / image.width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.drawImage(image, 0, 0, width, height);
  return context;
}

export async function boardPng(frame: Frame): Promise<Blob> {
  const { canvas } = await paint(boardSvg(frame), PNG_WIDTH);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
