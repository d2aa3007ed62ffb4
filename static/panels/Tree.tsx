import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { algo, FRAME_RATE, player, Progress, Pure, search, t } from "../kit.ts";
import { useLatest } from "../parts/answers.ts";
import { reveal } from "./scroll.ts";
import { pathAndSiblings, progressOf, type Spot, type TreePart, wholeTree } from "./treeLayout.ts";

const [LABELS, TOP, LEAST_GAP, FOLDED_GAP] = [78, 12, 30, 46];
const [BEHIND, AHEAD, MARGIN] = [150, 350, 40];
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

export default function Tree(): JSX.Element {
  return <TreeOfSearch key={JSON.stringify(search.value)} />;
}

/** Asks for a new part before the playhead leaves the present one. */
function usePart(step: number): TreePart | undefined {
  const sampling = player.playing.value && player.rate.value > FRAME_RATE;
  const asked = useRef({ after: 0, count: -1, whole: false });
  const { after, count, whole } = asked.current;
  if (!whole && (step < after + (after && MARGIN) || step > after + count - MARGIN)) {
    const span = sampling
      ? { after: step, count: 0 }
      : { after: Math.max(0, step - BEHIND), count: BEHIND + AHEAD };
    asked.current = { ...span, whole };
  }
  const body = {
    ...search.value,
    after: asked.current.after,
    count: asked.current.count,
    lane: "tree",
  };
  const part = useLatest("tree", body);
  asked.current.whole = !!part?.whole;
  return part;
}

function useSize(box: { current: HTMLElement | null }): [number, number] {
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize([contentRect.width, contentRect.height])
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return size;
}

function TreeOfSearch(): JSX.Element {
  const frame = player.frame.value;
  const part = usePart(frame?.step ?? player.asked);
  const box = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(box);
  const step = part ? Math.max(part.first, Math.min(part.last, frame?.step ?? 0)) : undefined;
  const whole = useMemo(() => part?.whole ? wholeTree(part.nodes) : undefined, [part]);
  const spots = whole ?? (part ? pathAndSiblings(part.nodes, step!) : []);

  const levels = search.value.n - search.value.given.length;
  const gap = Math.max(whole ? LEAST_GAP : FOLDED_GAP, Math.min(80, (height - TOP - 28) / levels));
  const current = spots.findLast(({ node }) => progressOf(node, step!) === "path");
  const depth = current?.depth ?? 0;
  useLayoutEffect(() => reveal(box.current!, (depth - 1) * gap, (depth + 1.6) * gap), [depth, gap]);

  const byRows = algo.value.by_rows;
  const across = Math.max(0, width - LABELS - 6);
  const stateOf = (spot: Spot) => {
    const { node } = spot;
    const progress = progressOf(node, step!);
    if (spot.depth === levels && progress !== "untried" && step! > node.placed!) {
      return `${progress} solution`;
    }
    const stuck = progress === "tried"
      ? !node.placements
      : spot === current && frame?.raises.includes("dead_ends");
    return stuck ? `${progress} dead` : progress;
  };
  const labelled = new Map(spots.map(({ depth, node }) => [depth, byRows ? node.row : node.col]));
  // Forward checking fills different columns on different branches.
  const mixed = spots.some(({ depth, node }) =>
    labelled.get(depth) !== (byRows ? node.row : node.col)
  );
  return (
    <>
      <Progress lane="tree" />
      <div
        id="tree"
        ref={box}
        data-step={step}
        tabindex={0}
        role="group"
        aria-label={t("page.panel_tree")}
      >
        <svg width={width} height={TOP + levels * gap + 26}>
          {[...labelled].map(([depth, line]) => (
            <text key={depth} x="8" y={TOP + depth * gap + 4} class="level">
              {t(mixed ? "tree.queen" : byRows ? "tree.row" : "tree.column", {
                at: mixed ? depth : line,
              })}
            </text>
          ))}
          {["untried", "tried", "path"].map((progress) => (
            <path
              key={progress}
              class={`edges ${progress}`}
              d={spots.filter(({ node }) => progressOf(node, step!) === progress).map((
                { x, parentX, depth },
              ) =>
                `M${LABELS + parentX * across} ${TOP + (depth - 1) * gap}L${LABELS + x * across} ${
                  TOP + depth * gap
                }`
              ).join("")}
            />
          ))}
          <circle cx={LABELS + across / 2} cy={TOP} r="6" fill="var(--accent)" />
          {spots.map((spot) => {
            const { node: { col, row, placed, placements, solutions }, depth } = spot;
            const state = stateOf(spot);
            const folded = !whole && state === "tried";
            return (
              <Node
                key={`${depth} ${placed ?? `${col} ${row}`}`}
                x={LABELS + spot.x * across}
                y={TOP + depth * gap}
                radius={Math.min(14, gap / 2 - 2, spot.room * across / 2 - .5)}
                col={col}
                row={row}
                byRows={byRows}
                placed={placed}
                state={state}
                isCurrent={spot === current}
                size={folded ? placements : 0}
                solutions={folded ? solutions : 0}
              />
            );
          })}
        </svg>
      </div>
      <p class="aside">{t(whole ? "tree.key" : "tree.key_folded")}</p>
    </>
  );
}

interface NodeProps {
  x: number;
  y: number;
  radius: number;
  col: number;
  row: number;
  byRows: boolean;
  placed: number | null;
  state: string;
  isCurrent: boolean;
  size: number;
  solutions: number;
}

class Node extends Pure<NodeProps> {
  render(): JSX.Element {
    const { x, y, col, row, byRows, placed, state, isCurrent, size, solutions } = this.props;
    const radius = Math.max(2, this.props.radius);
    const go = () => placed !== null && player.jump("steps", placed);
    const said = state.split(" ").map((word) => t(`tree.${word}`)).join(", ");
    const outcome = state.endsWith("dead") ? "✕" : state.endsWith("solution") ? "★" : "";
    return (
      <g
        class={`node ${state}`}
        transform={`translate(${x} ${y})`}
        role={placed === null ? "img" : "link"}
        tabindex={placed === null ? undefined : 0}
        aria-current={isCurrent ? "step" : undefined}
        data-placed={placed}
        onClick={go}
        onKeyDown={(event) => event.key === "Enter" && go()}
      >
        <title>
          {t("page.square", { col, row, state: said }) +
            (size ? t("tree.below", { size, solutions }) : "")}
        </title>
        <circle r={radius} />
        {radius > 5 && <text y={.38 * radius} font-size={1.1 * radius}>{byRows ? col : row}</text>}
        <text y={radius + 12} class="outcome">
          {size ? compact.format(size) + (solutions ? "★" : "") : outcome}
        </text>
      </g>
    );
  }
}
