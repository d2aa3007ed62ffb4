import type { JSX } from "preact";
import type { Square } from "../core/types.ts";
import { t } from "../core/words.ts";
import type { Palette } from "./palette.ts";
import { upTo } from "./shapes.ts";

/** The squares span 0 to SIDE. The axes take MARGIN above and to the left, and the array ARRAY. */
export const [SIDE, MARGIN, ARRAY] = [1000, 84, 124];

interface Props {
  n: number;
  palette: Palette;
}

const middle = (n: number, at: number) => (at - .5) * SIDE / n;
const fontSize = (n: number) => n < 10 ? 42 : Math.min(32, .6 * SIDE / n);

export function Axes({ n, palette, origin }: Props & { origin: number }): JSX.Element {
  const size = fontSize(n);
  const rowName = t("page.row");
  const turn = rowName.length > 1 ? -90 : 0; // one Chinese character fits upright
  return (
    <g
      aria-hidden="true"
      fill={palette.muted}
      text-anchor="middle"
      font-size={size}
      font-weight="bold"
    >
      {upTo(n).map((at) => (
        <g key={at}>
          <text x={middle(n, at)} y="-12">{at - 1 + origin}</text>
          <text x="-28" y={middle(n, at) + .35 * size}>{at - 1 + origin}</text>
        </g>
      ))}
      <g class="caption" font-size="32" font-weight="normal">
        <text x={SIDE / 2} y="-54">{t("page.column")}</text>
        <text transform={`translate(-66 ${SIDE / 2}) rotate(${turn})`} y="11">
          {rowName}
        </text>
      </g>
    </g>
  );
}

/** `result`, under the columns or beside the rows that index it. */
export function ResultArray(
  { n, palette, queens, byRows }: Props & { queens: Square[]; byRows: boolean },
): JSX.Element {
  const [index, value] = byRows ? [1, 0] : [0, 1];
  const entries = upTo(n).map((at) => queens.find((queen) => queen[index] === at)?.[value]);
  const size = fontSize(n);
  const box = Math.min(66, .92 * SIDE / n);
  const wide = byRows ? box : Math.min(130, .92 * SIDE / n); // room to write in, on a worksheet
  const caption = byRows ? "result[row] = col" : "result[col] = row";
  return (
    <g
      id="result"
      role="img"
      aria-label={`${caption}: ${entries.filter(Boolean).join(", ")}`}
      text-anchor="middle"
    >
      {entries.map((entry, at) => {
        const centre = [middle(n, at + 1), SIDE + 48];
        return (
          <g key={at} transform={`translate(${centre[index]} ${centre[value]})`}>
            <rect
              x={-wide / 2}
              y={-box / 2}
              width={wide}
              height={box}
              rx={box / 7}
              fill={palette.paper}
              stroke={palette.muted}
              stroke-width="1.5"
            />
            <text y={.35 * size} font-size={size} font-weight="bold" fill={palette.ink}>
              {entry}
            </text>
          </g>
        );
      })}
      <text
        class="caption"
        transform={byRows
          ? `translate(${SIDE + 94} ${SIDE / 2}) rotate(90)`
          : `translate(${SIDE / 2} ${SIDE + 115})`}
        font-size="32"
        font-family="monospace"
        fill={palette.muted}
      >
        {caption}
      </text>
    </g>
  );
}
