// The whole tree so far. Finished subtrees fold into their counts, oldest first, until it fits.

import { format, prose } from "../../kit.ts";
import {
  clamp,
  type Drawing,
  LEAST_PITCH,
  LEAST_RADIUS,
  LETTER,
  LINE,
  type Room,
  shortened,
  type Spot,
} from "./drawing.ts";
import type { Grown, GrownCall, GrownNode } from "./grown.ts";

const [MARGIN, ROOT, LEVEL_NAMES, WIDTH_FOR_NAMES] = [6, 22, 68, 560];
const [LEAST_GAP, WIDEST_GAP] = [26, 200];
/** A folded subtree stands for many leaves, and is given the room of this many. */
const FOLDED_SHARE = 3;

interface Placed extends Spot {
  parent?: Placed;
  /** The width that it needs on its level. */
  needs: number;
}

/** The nodes by level, each with an `x` from 0 to 1 that is over the middle of its leaves. */
function levelsOf(top: GrownCall[], foldedUntil: number): Placed[][] {
  const levels: Placed[][] = [];
  let leaves = 0;
  const add = (calls: GrownCall[], level: number, parent?: Placed) => {
    for (const grown of calls.flatMap(({ nodes }) => nodes)) {
      const { below } = grown;
      const hasChildren = grown.calls.some(({ nodes }) => nodes.length);
      // A call that has just returned stays in sight for this step, as the sentence speaks of it.
      const hasReturned = grown.calls.some(({ state }) => state === "returned");
      const isFolded = !!below && !hasReturned &&
        (hasChildren ? below.step <= foldedUntil : below.placements > 0);
      const caption = isFolded || (below && hasReturned) ? countsOf(grown) : [];
      const needs = Math.max(LEAST_PITCH, ...caption.map(({ length }) => length * LETTER + 3));
      const spot = { grown, level, parent, isFolded, caption, needs, x: leaves, y: 0, radius: 0 };
      (levels[level - 1] ??= []).push(spot);
      if (hasChildren && !isFolded) add(grown.calls, level + 1, spot);
      else leaves += isFolded ? FOLDED_SHARE * needs : needs;
      spot.x = (spot.x + leaves) / 2;
    }
  };
  add(top, 1);
  for (const spot of levels.flat()) spot.x /= leaves;
  return levels;
}

function countsOf({ below }: GrownNode): string[] {
  const { placements, solutions } = below!;
  return [placements && format(placements), solutions && `★${format(solutions)}`].filter((line) =>
    line !== 0
  );
}

const needed = (level: Placed[]) => level.reduce((sum, { needs }) => sum + needs, 0);
const widest = (levels: Placed[][]) => Math.max(0, ...levels.map(needed));

function foldedToFit(grown: Grown, isWhole: boolean, width: number): Placed[][] {
  const top = grown.calls.filter(({ call }) => call.parent === null);
  // Of a large tree only a part is sent. To fold what happens to be there would not hold still.
  if (!isWhole) return levelsOf(top, Infinity);
  const finishes = grown.calls.flatMap(({ nodes }) =>
    nodes.flatMap(({ below }) => below?.step ?? [])
  );
  const limits = [-1, ...finishes.sort((one, other) => one - other)];
  let [low, high] = [0, limits.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (widest(levelsOf(top, limits[middle])) <= width) high = middle;
    else low = middle + 1;
  }
  return levelsOf(top, limits[low]);
}

/** Moves a level's nodes apart, within `width`: halfway between pushing them right and left. */
function spread(level: Placed[], width: number, stretch: number): void {
  const pushed = (spots: Placed[], wanted: (spot: Placed) => number) => {
    let [taken, left] = [0, stretch * needed(spots)];
    return spots.map((spot) => {
      const needs = stretch * spot.needs;
      const start = clamp(taken, wanted(spot) * width - needs / 2, width - left);
      [taken, left] = [start + needs, left - needs];
      return start + needs / 2;
    });
  };
  const right = pushed(level, ({ x }) => x);
  const left = pushed([...level].reverse(), ({ x }) => 1 - x).reverse();
  level.forEach((spot, at) => spot.x = (right[at] + width - left[at]) / 2);
}

export function wholeTree(grown: Grown, room: Room, isWhole: boolean): Drawing {
  const left = MARGIN + (room.width >= WIDTH_FOR_NAMES ? LEVEL_NAMES : 0);
  const levels = foldedToFit(grown, isWhole, room.width - left - MARGIN);
  const across = Math.max(room.width - left - MARGIN, widest(levels));

  // Each level has room for the captions above it, and they share what is left over.
  const under = (level: Placed[] = []) =>
    LINE * Math.max(0, ...level.map(({ caption }) => caption.length));
  const tall = room.height - ROOT - 30;
  // While the search goes on, room is kept for the levels to come, so that the others hold still.
  const isOver = grown.calls.every(({ state }) => state === "returned" || state === "past");
  const even = Math.min(WIDEST_GAP, tall / Math.max(isOver ? 1 : room.n, levels.length));
  const least = levels.map((_, at) => LEAST_GAP + under(levels[at - 1]));
  const spare = Math.max(0, tall - least.reduce((sum, gap) => sum + gap, 0)) / levels.length;
  const gaps = least.map((gap) =>
    even >= LEAST_GAP + 2 * LINE ? even : Math.min(gap + spare, Math.max(gap, 2 * LEAST_GAP))
  );
  const stretch = clamp(1, Math.min(across / widest(levels), even / (LEAST_GAP + LINE)), 1.9);

  const root = { x: left + across / 2, y: ROOT };
  const text = shortened(grown.calls[0]?.call.label || "●", across / (LETTER + 1));
  const labels: Drawing["labels"] = [{ x: root.x, y: ROOT - 6, text, kind: "root" }];
  let y = ROOT;
  levels.forEach((level, at) => {
    y += gaps[at];
    spread(level, across, stretch);
    for (const spot of level) {
      const size = spot.grown.outcome === "pruned" ? (1 + stretch / 2) / 1.5 : stretch;
      Object.assign(spot, { x: left + spot.x, y, radius: size * LEAST_RADIUS });
    }
    // Forward checking fills different columns on different branches, and then a level has no name.
    const names = new Set(
      level.map(({ grown: { call } }) => call.call.fills && prose(call.call.fills)),
    );
    const [text] = names;
    if (text && names.size === 1 && left > MARGIN) {
      labels.push({ x: MARGIN, y: y + 4, text, kind: "level" });
    }
  });
  const spots = levels.flat();
  const newest = spots.find((spot) => spot.grown === grown.newest)?.y ?? 0;
  return {
    width: left + across + MARGIN,
    height: y + stretch * LEAST_RADIUS + under(levels.at(-1)) + MARGIN,
    busy: [newest - LEAST_GAP, newest + 3 * LEAST_GAP],
    boxes: [],
    labels,
    edges: spots.map((to) => ({ from: to.parent ?? root, to, outcome: to.grown.outcome })),
    spots,
  };
}
