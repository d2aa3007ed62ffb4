// The open calls, one row each with its candidates. It is also the call stack.

import { prose, t } from "../../kit.ts";
import {
  clamp,
  type Drawing,
  LEAST_PITCH,
  LETTER,
  LINE,
  type Point,
  type Room,
  shortened,
} from "./drawing.ts";
import type { Grown, GrownCall, GrownNode } from "./grown.ts";

const [MARGIN, PADDING, TITLE] = [6, 4, 19];
const [WIDEST_PITCH, PITCH_FOR_CAPTIONS, TALLEST_ROW] = [96, 62, 112];

/** A label that shows no number says less than the name of the line that the call fills. */
const titleOf = ({ call: { label, fills } }: GrownCall) =>
  fills && !/\d/.test(label) ? prose(fills) : label;

/** How a row holds its candidates: under its title or beside it, and on how many lines. */
function shapeOf({ width, height, n }: Room, calls: GrownCall[]) {
  const slots = Math.max(n, 1, ...calls.map(({ nodes }) => nodes.length));
  const share = Math.min(TALLEST_ROW, (height - MARGIN) / Math.max(n + 1, calls.length));
  const inner = width - 2 * (MARGIN + PADDING);
  const letters = Math.max(`solve(${n + 1})`.length, ...calls.map((call) => titleOf(call).length));
  const arranged = (left: number, top: number) => {
    const lines = Math.ceil(slots / Math.max(1, Math.floor((inner - left) / LEAST_PITCH)));
    const across = Math.ceil(slots / lines);
    const pitch = Math.min(WIDEST_PITCH, (inner - left) / across);
    const least = top + lines * LEAST_PITCH + 2 * PADDING + 2;
    return { left, top, lines, across, pitch, least, row: Math.max(least, share) };
  };
  const under = arranged(0, TITLE - PADDING);
  const beside = arranged(letters * (LETTER + .5) + PADDING, 0);
  const shape = under.least + 8 <= share || under.least <= beside.least ? under : beside;
  const gap = clamp(3, (shape.row - shape.least) / 4, 12);
  const hasCaptions = shape.pitch >= PITCH_FOR_CAPTIONS && shape.row - shape.least >= 2 * LINE;
  const line = (shape.row - gap - shape.top - PADDING - (hasCaptions ? LINE : 0)) / shape.lines;
  return {
    ...shape,
    gap,
    hasCaptions,
    line,
    radius: Math.min(17, line / 2 - 1, shape.pitch / 2 - 1),
  };
}

function captionOf({ outcome, why, node, below }: GrownNode): string[] {
  if (why && node.attacked) return [t("tree.attacked")];
  if (outcome === "pruned") return [t(`tree.${node.along ? `along_${node.along}` : outcome}`)];
  if (below?.solutions) return [t("tree.solutions", { count: below.solutions })];
  return outcome === "open" || outcome === "untried" ? [] : [t(`tree.${outcome}`)];
}

export function openCalls(grown: Grown, room: Room): Drawing {
  const calls = grown.calls.filter(({ state }) => state !== "past");
  const { left, top, across, pitch, row, gap, hasCaptions, line, radius } = shapeOf(room, calls);
  const { width } = room;
  const height = MARGIN + calls.length * row;
  const busy: Drawing["busy"] = [height - Math.min(2 * row + MARGIN, room.height), height];
  const drawing: Drawing = { width, height, busy, boxes: [], labels: [], edges: [], spots: [] };
  const centres = new Map<GrownNode | undefined, Point>();
  calls.forEach((call, index) => {
    const { state, parent, nodes } = call;
    const [x, y] = [MARGIN + PADDING, MARGIN / 2 + index * row];
    drawing.boxes.push({ x: MARGIN, y, width: width - 2 * MARGIN, height: row - gap, state });
    const said = top && call.call.label ? t(`tree.${state}`) : "";
    const text = shortened(titleOf(call), (width - 2 * x) / (LETTER + .5) - said.length);
    drawing.labels.push({ x: x + 2, y: y + (top ? 15 : (row - gap) / 2 + 4), text, kind: "call" });
    if (said) drawing.labels.push({ x: width - x - 2, y: y + 15, text: said, kind: "state" });
    const from = centres.get(parent);
    if (from) drawing.edges.push({ from, to: { x: from.x, y }, outcome: parent!.outcome });
    nodes.forEach((each, at) => {
      const centre = {
        x: x + left + (at % across + .5) * pitch,
        y: y + top + PADDING / 2 + (Math.floor(at / across) + .5) * line,
      };
      centres.set(each, centre);
      const caption = hasCaptions ? captionOf(each) : [];
      drawing.spots.push({ ...centre, grown: each, level: index + 1, radius, caption });
    });
  });
  return drawing;
}
