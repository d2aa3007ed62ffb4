import type { Spot } from "./drawing.ts";

/** Where a key takes the cursor: along its level, or to a parent or child. Other keys give nothing. */
export function moved(spots: Spot[], from: Spot, key: string): Spot | undefined {
  const level = spots.filter((spot) => spot.level === from.level);
  const children = spots.filter(({ grown }) => grown.call.parent === from.grown);
  const at = level.indexOf(from);
  const under = children.length ? children : spots.filter((spot) => spot.level === from.level + 1);
  const [nearest] = under.sort((one, other) =>
    Math.abs(one.x - from.x) - Math.abs(other.x - from.x)
  );
  const moves: Record<string, Spot | undefined> = {
    ArrowLeft: level[at - 1],
    ArrowRight: level[at + 1],
    ArrowUp: spots.find(({ grown }) => grown === from.grown.call.parent),
    ArrowDown: nearest,
    Home: level[0],
    End: level.at(-1),
  };
  return key in moves ? moves[key] ?? from : undefined;
}
