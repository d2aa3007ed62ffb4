// The squares as scripts and screen readers see them, and as fingers and keys work them.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Pure } from "../core/pure.ts";
import type { Square } from "../core/types.ts";
import { lang, t } from "../core/words.ts";
import { upTo } from "./shapes.ts";

const [QUEEN, ATTACKED, TRIED, PICKED, FOCUS] = [1, 2, 4, 8, 16];
const ARROWS: Record<string, Square | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  n: number;
  queens: Square[];
  marks: Square[];
  tried: Square[];
  picks?: Square[];
  onTap?: (square: Square) => void;
}

export function Squares({ n, queens, marks, tried, picks = [], onTap }: Props): JSX.Element {
  const [focus, setFocus] = useState<Square>([1, 1]);
  const within = (at: number) => Math.max(1, Math.min(n, at));
  const flags = new Uint8Array(n * n);
  [queens, marks, tried, picks, onTap ? [focus.map(within)] : []].forEach((squares, bit) => {
    for (const [col, row] of squares) flags[(row - 1) * n + col - 1] |= 1 << bit;
  });

  const squareOf = (event: Event): Square => {
    const { col, row } = (event.target as SVGElement).dataset;
    return [Number(col), Number(row)];
  };
  const tap = (event: Event) => {
    setFocus(squareOf(event));
    onTap?.(squareOf(event));
  };
  const press = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [col, row] = squareOf(event).map((at, axis) => within(at + arrow[axis]));
      setFocus([col, row]);
      const grid = event.currentTarget as SVGElement;
      (grid.children[row - 1].children[col - 1] as SVGElement).focus();
    } else if (event.key === " " || event.key === "Enter") tap(event);
    else return;
    event.preventDefault();
  };
  return (
    <g
      role={onTap ? "grid" : "table"}
      aria-label={t("page.board", { n })}
      fill="transparent"
      onClick={onTap && tap}
      onKeyDown={onTap && press}
    >
      {upTo(n).map((row) => (
        <Row
          key={`${row} ${lang.value}`}
          row={row}
          live={!!onTap}
          flags={String.fromCharCode(...flags.subarray((row - 1) * n, row * n))}
        />
      ))}
    </g>
  );
}

class Row extends Pure<{ row: number; flags: string; live: boolean }> {
  render(): JSX.Element {
    const { row, flags, live } = this.props;
    return (
      <g role="row">
        {upTo(flags.length).map((col) => (
          <Cell key={col} col={col} row={row} flags={flags.charCodeAt(col - 1)} live={live} />
        ))}
      </g>
    );
  }
}

class Cell extends Pure<{ col: number; row: number; flags: number; live: boolean }> {
  render(): JSX.Element {
    const { col, row, flags, live } = this.props;
    const state = flags & QUEEN ? "queen" : flags & ATTACKED ? "attacked" : "free";
    const said = t(`page.is_${flags & TRIED ? "tried" : state}`);
    return (
      <rect
        x={col - 1}
        y={row - 1}
        width="1"
        height="1"
        data-col={col}
        data-row={row}
        data-state={state}
        data-tried={flags & TRIED ? "" : undefined}
        role={live ? "gridcell" : "cell"}
        aria-label={t("page.square", { col, row, state: said })}
        aria-selected={live ? !!(flags & PICKED) : undefined}
        tabindex={live ? (flags & FOCUS ? 0 : -1) : undefined}
      />
    );
  }
}
