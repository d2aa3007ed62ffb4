// Paths on a grid whose squares are one unit wide. Square [1, 1] spans 0 to 1 both ways.

import type { Square } from "../core/types.ts";

// Clockwise, as the crown is. Where opposite windings overlap, a fill leaves a hole.
const jewel = (x: number, y: number) => `M${x - 5} ${y}a5 5 0 1 1 10 0a5 5 0 1 1-10 0`;

/** A queen in a box of 100 by 100. */
export const QUEEN = "M26 71 15 33l17 20-1-30 13 27 6-32 6 32 13-27-1 30 17-20-11 38Z" +
  "M27 76h46q3 0 3 3v4q0 3-3 3H27q-3 0-3-3v-4q0-3 3-3Z" +
  [[15, 31], [31, 21], [50, 16], [69, 21], [85, 31]].map(([x, y]) => jewel(x, y)).join("");

export const inSquare = ([col, row]: Square): string =>
  `translate(${col - 1} ${row - 1}) scale(.01)`;

export const tiles = (squares: Square[]): string =>
  squares.map(([col, row]) => `M${col - 1} ${row - 1}h1v1h-1z`).join("");

export const crosses = (squares: Square[]): string =>
  squares.map(([col, row]) => `M${col - 1} ${row - 1}m.3.3l.4.4m0-.4l-.4.4`).join("");

/** A small queen, as a footprint of one that stood there. */
export const footprint = (square: Square): string =>
  `${inSquare(square)} translate(28 28) scale(.44)`;

export const isOnBoard = (n: number, square: Square): boolean =>
  square.every((at) => at >= 1 && at <= n);

/** A queen that a faulty program put off the board is drawn small, across the nearest edge. */
export function onEdge(n: number, square: Square): string {
  return footprint(square.map((at) => Math.max(.5, Math.min(n + .5, at))) as Square);
}

/** From the middle of one square to the middle of another, cut off at the board's edge. */
export function stroke(n: number, [from, to]: [Square, Square]): string {
  const off = to.some((at) => at < 1 || at > n);
  const end = to.map((at, axis) => at - .5 - (off ? Math.sign(at - from[axis]) / 2 : 0));
  return `M${from[0] - .5} ${from[1] - .5}L${end[0]} ${end[1]}`;
}

/** The squares of a set that the server sent. */
export function unpack(n: number, hex = ""): Square[] {
  const squares: Square[] = [];
  for (let digit = 0; digit < hex.length; digit++) {
    const bits = parseInt(hex[hex.length - 1 - digit], 16);
    for (let bit = 0; bits >> bit; bit++) {
      const at = 4 * digit + bit;
      if (bits >> bit & 1) squares.push([Math.floor(at / n) + 1, at % n + 1]);
    }
  }
  return squares;
}

export const same = (one: Square, other: Square): boolean =>
  one[0] === other[0] && one[1] === other[1];

export const upTo = (n: number): number[] => Array.from({ length: n }, (_, index) => index + 1);
