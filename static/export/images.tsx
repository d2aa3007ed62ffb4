// Pictures of the board, made by drawing it with the page's own components, off the page.

import { type JSX, render } from "preact";
import type { Frame } from "../core/types.ts";
import { algo, Board, boardSize, PRINT, prose, search } from "../kit.ts";

export const FONT = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";
const PNG_WIDTH = 2400; // 300 dots an inch across a page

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

export async function boardPng(frame: Frame): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(boardSvg(frame))}`;
  await image.decode();
  const [width, height] = [PNG_WIDTH, Math.round(PNG_WIDTH * image.height / image.width)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
