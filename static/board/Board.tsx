import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Square } from "../core/types.ts";
import { ARRAY, Axes, MARGIN, ResultArray, SIDE } from "./Axes.tsx";
import { type Palette, THEMED } from "./palette.ts";
import { type Drawn, Picture } from "./Picture.tsx";
import { unpack } from "./shapes.ts";
import { Squares } from "./Squares.tsx";

interface Props {
  n: number;
  scene: Drawn;
  id?: string;
  step?: number;
  byRows?: boolean;
  /** With a palette it is a still picture for export. */
  palette?: Palette;
  picks?: Square[];
  onTap?: (square: Square) => void;
  /** Drawn over the scene, on unit squares. */
  children?: ComponentChildren;
}

export function boardSize(byRows = false): [width: number, height: number] {
  const [plain, withArray] = [MARGIN + SIDE + 8, MARGIN + SIDE + ARRAY];
  return byRows ? [withArray, plain] : [plain, withArray];
}

export function Board(props: Props): JSX.Element {
  const { n, scene, id, step, byRows = false, palette = THEMED, picks, onTap, children } = props;
  const queens = scene.queens ?? [];
  const [width, height] = boardSize(byRows);
  const size = props.palette ? { width, height } : { class: "board" };
  const axes = useMemo(() => <Axes n={n} palette={palette} />, [n, palette]);
  return (
    <svg
      id={id}
      data-step={step}
      viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      role="group"
      {...size}
    >
      {axes}
      <g transform={`scale(${SIDE / n})`}>
        <Picture n={n} scene={scene} palette={palette} />
        {children}
        {!props.palette && (
          <Squares
            n={n}
            queens={queens}
            marks={unpack(n, scene.marks)}
            tried={unpack(n, scene.tried)}
            picks={picks}
            onTap={onTap}
          />
        )}
      </g>
      <ResultArray n={n} palette={palette} queens={queens} byRows={byRows} />
    </svg>
  );
}
