// Files of pictures, made by drawing the page's own components off the page.

import { type JSX, render } from "preact";

export const FONT = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";
const PNG_WIDTH = 2400; // 300 dots an inch across a page

export function serialise(picture: JSX.Element): string {
  const holder = document.createElement("div");
  render(picture, holder);
  const text = new XMLSerializer().serializeToString(holder.firstChild!);
  render(null, holder);
  return text;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [PNG_WIDTH, Math.round(PNG_WIDTH * image.height / image.width)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
