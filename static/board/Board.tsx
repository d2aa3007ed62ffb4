import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Square } from "../core/types.ts";
import { ARRAY, Axes, MARGIN, ResultArray, SIDE } from "./Axes.tsx";
import { type Palette, THEMED } from "./palette.ts";
import { type Drawn, Picture } from "./Picture.tsx";
import { isOnBoard, unpack } from "./shapes.ts";
import { Squares } from "./Squares.tsx";

export interface Labelling {
  byRows?: boolean;
  /** What the axes count from. Squares themselves always count from 1. */
  origin?: number;
  /** Whether `result` is drawn beside the squares. */
  array?: boolean;
}

interface Props extends Labelling {
  n: number;
  scene: Drawn;
  id?: string;
  step?: number;
  /** With a palette it is a still picture for export. */
  palette?: Palette;
  picks?: Square[];
  onTap?: (square: Square) => void;
  /** Drawn over the scene, on unit squares. */
  children?: ComponentChildren;
}

export function boardSize(byRows = false, array = true): [width: number, height: number] {
  const [plain, withArray] = [MARGIN + SIDE + 8, MARGIN + SIDE + (array ? ARRAY : 8)];
  return byRows ? [withArray, plain] : [plain, withArray];
}

export function Board(props: Props): JSX.Element {
  const { n, scene, id, step, byRows = false, palette = THEMED, picks, onTap, children } = props;
  const { origin = 1, array = true } = props;
  const queens = (scene.queens ?? []).filter((queen) => isOnBoard(n, queen));
  const [width, height] = boardSize(byRows, array);
  const size = props.palette ? { width, height } : { class: "board" };
  const axes = useMemo(() => <Axes n={n} palette={palette} origin={origin} />, [
    n,
    palette,
    origin,
  ]);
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
      {array && <ResultArray n={n} palette={palette} queens={queens} byRows={byRows} />}
    </svg>
  );
}
