// Draws either view of the tree. Its colours are attributes, so that a saved copy has them too.

import type { JSX } from "preact";
import type { Below, Say, TreeNode } from "../../core/types.ts";
import { type Palette, prose, Pure, t } from "../../kit.ts";
import { type Drawing, type Label, LINE } from "./drawing.ts";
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
  { node, outcome, why, below }: Pick<GrownNode, "node" | "outcome" | "why" | "below">,
): string {
  const [col, row] = node.square ?? [];
  const state = t(`tree.${why && node.attacked ? "attacked" : outcome}`);
  const keys = [
    node.square ? "tree.square" : "tree.choice",
    ...below?.placements ? ["tree.below"] : [],
  ];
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
          <path d={edges(["pruned"])} stroke={palette.cross} opacity=".4" />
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
            place={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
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
  place: string;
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
const BADGES: Partial<Record<Outcome, string>> = { dead_end: "✕", solution: "★" };

class Node extends Pure<NodeProps> {
  render(): JSX.Element {
    const { node, outcome, why, below, radius, caption, palette, isNewest } = this.props;
    const { paper, ink, muted, accent, cross, success, dark } = palette;
    const isAttacked = !!why && node.attacked;
    const [fill, rim, text] = isAttacked ? [cross, cross, paper] : {
      untried: [paper, muted, muted],
      open: [accent, accent, paper],
      pruned: [paper, cross, cross],
      dead_end: [dark, muted, ink],
      solution: [success, success, paper],
      finished: below?.solutions ? [palette.good, success, ink] : [dark, muted, ink],
    }[outcome];
    const corner = .8 * radius + 1;
    const halo = { stroke: paper, "stroke-width": 3, "paint-order": "stroke" };
    return (
      <g
        id={elementId(this.props)}
        transform={this.props.place}
        role="treeitem"
        aria-level={this.props.level}
        aria-current={isNewest ? "step" : undefined}
        aria-selected={this.props.hasCursor}
        data-outcome={outcome}
        data-tried={this.props.tried}
        data-attacked={isAttacked ? "" : undefined}
        data-folded={this.props.isFolded ? below!.placements : undefined}
      >
        <title>{describe(this.props)}</title>
        {isNewest && <circle r={radius + 5} fill={palette.back} />}
        {this.props.isFolded && <circle cy="3" r={radius} fill={fill} stroke={rim} />}
        <circle
          class="disc"
          r={radius}
          fill={fill}
          stroke={rim}
          stroke-width="1.3"
          stroke-dasharray={outcome === "untried" ? "2 2.5" : undefined}
        />
        <text
          class="label"
          y={.38 * radius + 1}
          font-size={radius + 3}
          font-weight="600"
          fill={text}
          textLength={node.label.length > 2 ? 1.7 * radius : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {node.label}
        </text>
        {why && node.along && !caption && (
          <path d={`M${corner} ${-corner}${ALONG[node.along]}`} stroke={cross} stroke-width="1.8" />
        )}
        {BADGES[outcome] && (
          <text
            x={corner}
            y={4 - corner}
            font-size="11"
            font-weight="bold"
            fill={outcome === "solution" ? success : cross}
            {...halo}
          >
            {BADGES[outcome]}
          </text>
        )}
        {caption &&
          caption.split("\n").map((line, at) => (
            <text
              key={at}
              y={radius + (at + 1) * LINE + (this.props.isFolded ? 2 : 0)}
              font-size="11.5"
              fill={why ? cross : muted}
              {...halo}
            >
              {line}
            </text>
          ))}
      </g>
    );
  }
}
