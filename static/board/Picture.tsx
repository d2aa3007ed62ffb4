import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene, Square } from "../core/types.ts";
import type { Palette } from "./palette.ts";
import {
  crosses,
  footprint,
  inSquare,
  isOnBoard,
  onEdge,
  QUEEN,
  same,
  stroke,
  tiles,
  unpack,
  upTo,
} from "./shapes.ts";

export type Drawn = Omit<Scene, "say">;

interface Props {
  n: number;
  scene: Drawn;
  palette: Palette;
}

/** A scene on unit squares. The page, the gallery and every export are drawn by this. */
export function Picture({ n, scene, palette }: Props): JSX.Element {
  const { queens = [], lines = [], labels = [], ghost, tone = "plain" } = scene;
  const set = (hex?: string) => unpack(n, hex);
  const chequer = useMemo(() => {
    const all = upTo(n).flatMap((col) => upTo(n).map((row): Square => [col, row]));
    return tiles(all.filter(([col, row]) => (col + row) % 2));
  }, [n]);
  const edge = { plain: palette.ink, back: palette.ink, bad: palette.cross, good: palette.success };
  const filled = set(scene.dimmed).filter(([, row]) => row === 1);
  const tried = set(scene.tried).filter((square) => !ghost || !same(square, ghost));
  return (
    <g aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <rect width={n} height={n} fill={palette.light} />
      <path d={chequer} fill={palette.dark} />
      <path d={tiles(set(scene.fresh))} fill={palette.bad} />
      <path
        d={filled.map(([col]) => `M${col - 1} 0h1v${n}h-1z`).join("")}
        fill={palette.shade}
        opacity=".36"
      />
      {/* Highlights lie under all that a square holds, so that they hide none of it. */}
      <path d={tiles(set(scene.lit))} fill={palette[tone]} />
      <path d={crosses(set(scene.marks))} stroke={palette.cross} stroke-width=".06" />
      {tried.map((square) => (
        <path
          key={String(square)}
          d={QUEEN}
          transform={footprint(square)}
          fill={palette.muted}
          opacity=".6"
        />
      ))}
      <g fill="none">
        <path
          d={lines.map((line) => stroke(n, line)).join("")}
          stroke={palette.cross}
          stroke-width=".16"
          stroke-linecap="butt"
          opacity=".35"
        />
        <path d={crosses(set(scene.fresh))} stroke={palette.cross} stroke-width=".12" />
        <path
          d={crosses(set(scene.cleared))}
          stroke={palette.muted}
          stroke-width=".045"
          stroke-dasharray="0 .0943"
        />
        {ghost && (
          <path
            d={QUEEN}
            transform={inSquare(ghost)}
            stroke={edge[tone]}
            stroke-width="2"
            stroke-dasharray={tone === "back" ? "3 4" : undefined}
          />
        )}
      </g>
      {queens.map((queen, index) => (
        isOnBoard(n, queen)
          ? <path key={index} d={QUEEN} transform={inSquare(queen)} fill={palette.ink} />
          : <path key={index} d={QUEEN} transform={onEdge(n, queen)} fill={palette.cross} />
      ))}
      {labels.map(([col, row, value]) => {
        const covered = queens.some((queen) => same(queen, [col, row]));
        return (
          <text
            key={`${col} ${row}`}
            class="label"
            transform={inSquare([col, row])}
            x="50"
            y={covered ? 70 : 65}
            font-size={covered ? 26 : 44}
            font-weight="bold"
            text-anchor="middle"
            fill={covered ? palette.paper : palette.ink}
          >
            {value}
          </text>
        );
      })}
      <rect
        width={n}
        height={n}
        fill="none"
        stroke={edge[tone]}
        stroke-width={n * (tone === "good" ? .014 : .005)}
      />
    </g>
  );
}
