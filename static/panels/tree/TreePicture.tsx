// Draws either view of the tree. Its colours are attributes, so that a saved copy has them too.

import type { JSX } from "preact";
import type { Below, Say, TreeNode } from "../../core/types.ts";
import { type Palette, prose, Pure, t } from "../../kit.ts";
import { type Drawing, type Label, LEAST_RADIUS, LINE } from "./drawing.ts";
import type { GrownNode, Outcome } from "./grown.ts";

interface Props {
  drawing: Drawing;
  palette: Palette;
  /** The node that the search dealt with last, and the one that the arrow keys are on. */
  newest?: GrownNode;
  cursor?: GrownNode;
}

export const elementId = ({ node }: Pick<GrownNode, "node">): string => `node-${node.id}`;

export function describe(
  { node, outcome, why, below, origin }: Pick<
    GrownNode,
    "node" | "outcome" | "why" | "below" | "origin"
  >,
  isNewest: boolean,
): string {
  const [col, row] = node.square?.map((at) => at - 1 + origin) ?? [];
  const isOnTrial = isNewest && outcome === "untried";
  const state = t(`tree.${why && node.attacked ? "attacked" : isOnTrial ? "on_trial" : outcome}`);
  // Only a program that is not about queens has nodes with no square, and no solutions to count.
  const keys = node.square ? ["tree.square", "tree.below"] : ["code.choice", "code.below"];
  if (!below?.placements) keys.pop();
  const said = prose({ keys, values: { col, row, label: node.label, state, ...below } });
  return why ? `${said} ${prose(why)}`.replace("。 ", "。") : said;
}

const MONOSPACE = "ui-monospace, Menlo, Consolas, monospace";
const LABELS: Record<Label["kind"], Record<string, string>> = {
  call: { "font-family": MONOSPACE, "font-weight": "bold" },
  root: { "font-family": MONOSPACE, "font-weight": "bold", "text-anchor": "middle" },
  level: {},
  state: { "text-anchor": "end" },
};

export function TreePicture({ drawing, palette, newest, cursor }: Props): JSX.Element {
  const edges = (outcomes: Outcome[]) =>
    drawing.edges.filter(({ outcome }) => outcomes.includes(outcome))
      .map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");
  return (
    <>
      <g aria-hidden="true" font-size="12.5">
        {drawing.boxes.map(({ state, ...box }, at) => (
          <rect
            key={at}
            {...box}
            rx="7"
            data-call={state}
            fill={state === "returned" ? "none" : palette.plain}
            fill-opacity={state === "running" ? .5 : .18}
            stroke={state === "running" ? palette.accent : palette.muted}
            stroke-opacity={state === "waiting" ? .3 : 1}
            stroke-dasharray={state === "returned" ? "4 4" : undefined}
          />
        ))}
        <g fill="none" stroke={palette.muted}>
          <path d={edges(["untried"])} stroke-dasharray="2 4" opacity=".5" />
          <path d={edges(["pruned"])} stroke={palette.cross} opacity=".28" />
          <path d={edges(["dead_end", "finished"])} stroke-width="1.5" />
          <path d={edges(["solution"])} stroke={palette.success} stroke-width="2.5" />
          <path d={edges(["open"])} stroke={palette.accent} stroke-width="3" />
        </g>
        {drawing.labels.map(({ x, y, text, kind }, at) => (
          <text
            key={at}
            x={x}
            y={y}
            data-label={kind}
            fill={LABELS[kind]["font-weight"] ? palette.ink : palette.muted}
            {...LABELS[kind]}
          >
            {text}
          </text>
        ))}
      </g>
      <g text-anchor="middle">
        {drawing.spots.map(({ grown, x, y, radius, level, caption, isFolded }) => (
          <Node
            key={grown.node.id}
            node={grown.node}
            outcome={grown.outcome}
            why={grown.why}
            below={grown.below}
            tried={grown.tried}
            origin={grown.origin}
            transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
            radius={radius}
            level={level}
            caption={caption.join("\n")}
            isFolded={isFolded}
            isNewest={grown === newest}
            hasCursor={grown === cursor}
            palette={palette}
          />
        ))}
      </g>
    </>
  );
}

interface NodeProps {
  node: TreeNode;
  outcome: Outcome;
  why?: Say;
  below?: Below;
  tried?: number;
  origin: number;
  transform: string;
  radius: number;
  level: number;
  caption: string;
  isFolded?: boolean;
  isNewest: boolean;
  hasCursor: boolean;
  palette: Palette;
}

/** A short stroke on a pruned node lies as the line of attack does on the board. */
const ALONG = {
  row: "m-3 0h6",
  column: "m0-3v6",
  main_diagonal: "m-2.5-2.5 5 5",
  anti_diagonal: "m-2.5 2.5 5-5",
};

/** Text that may lie over an edge has a rim of the paper's colour. */
const rimmed = ({ paper }: Palette) => ({
  stroke: paper,
  "stroke-width": 3,
  "paint-order": "stroke",
});

class Node extends Pure<NodeProps> {
  render(): JSX.Element {
    const { node, outcome, why, below, radius, caption, palette, isNewest, isFolded } = this.props;
    const isAttacked = !!why && node.attacked;
    return (
      <g
        id={elementId(this.props)}
        transform={this.props.transform}
        role="treeitem"
        aria-level={this.props.level}
        aria-current={isNewest ? "step" : undefined}
        aria-selected={this.props.hasCursor}
        data-outcome={outcome}
        data-tried={this.props.tried}
        data-attacked={isAttacked ? "" : undefined}
        data-folded={isFolded ? below!.placements : undefined}
      >
        <title>{describe(this.props, isNewest)}</title>
        {isNewest && (
          <circle r={radius + 4} fill={palette.back} stroke={palette.muted} stroke-width=".5" />
        )}
        {isFolded && <circle cy="3" r={radius} fill={palette.paper} stroke={palette.muted} />}
        <Disc
          label={node.label}
          outcome={isAttacked
            ? "attacked"
            : below?.solutions && outcome === "finished"
            ? "fruitful"
            : outcome}
          radius={radius}
          palette={palette}
        />
        {why && node.along && !caption && radius > LEAST_RADIUS + 2.5 && (
          <path
            d={`M${.8 * radius} ${-.8 * radius}${ALONG[node.along]}`}
            stroke={palette.cross}
            stroke-width="1.8"
          />
        )}
        {caption &&
          caption.split("\n").map((line, at) => (
            <text
              key={at}
              y={radius + (at + 1) * LINE + (isFolded ? 2 : -1)}
              font-size="11.5"
              fill={why ? palette.cross : palette.muted}
              {...rimmed(palette)}
            >
              {line}
            </text>
          ))}
      </g>
    );
  }
}

interface DiscProps {
  label: string;
  /** A fruitful node is a finished one with a solution below it. */
  outcome: Outcome | "attacked" | "fruitful";
  radius: number;
  palette: Palette;
}

export function Disc({ label, outcome, radius, palette }: DiscProps): JSX.Element {
  const { paper, ink, muted, accent, cross, success, dark, good } = palette;
  const [fill, rim, text, badge] = {
    untried: [paper, muted, muted],
    open: [accent, accent, paper],
    pruned: [paper, cross, cross],
    attacked: [cross, cross, paper],
    dead_end: [dark, muted, ink, "✕"],
    solution: [success, success, paper, "★"],
    finished: [dark, muted, ink],
    fruitful: [good, success, ink],
  }[outcome];
  // Most nodes are pruned or untried. They are faint, so that the path of the search stands out.
  const isFaint = fill === paper;
  return (
    <>
      <circle
        class="disc"
        r={radius}
        fill={fill}
        stroke={rim}
        stroke-width="1.3"
        stroke-opacity={isFaint ? .4 : 1}
        stroke-dasharray={outcome === "untried" ? "2.5 2" : undefined}
      />
      <text
        class="label"
        y={.36 * radius + 1}
        font-size={radius + 2.5}
        font-weight={isFaint ? undefined : "bold"}
        fill={text}
        textLength={label.length > 2 ? 1.7 * radius : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {label}
      </text>
      {badge && (
        <text
          x={.8 * radius + 2}
          y={3 - .8 * radius}
          font-size="12"
          font-weight="bold"
          fill={outcome === "solution" ? success : cross}
          {...rimmed(palette)}
        >
          {badge}
        </text>
      )}
    </>
  );
}
