// A question's board, with a student's answer, the right one and a class's heat map on it.

import type { JSX } from "preact";
import type { Frame, Question, Reveal, Square, Truth } from "../core/types.ts";
import { Board, crosses, inSquare, QUEEN, same, THEMED, tiles } from "../kit.ts";

export interface Answered {
  question: Question;
  frame: Frame;
  picks?: Square[];
  truth?: Truth;
  heat?: Reveal["heat"];
}

interface Props extends Answered {
  n: number;
  id?: string;
  byRows?: boolean;
  onTap?: (square: Square) => void;
}

export function AnswerBoard(props: Props): JSX.Element {
  const { n, id, question, frame, byRows, picks = [], onTap, truth, heat = [] } = props;
  const { col, row } = question.say.values;
  const about = question.kind === "attacker" ? [col, row] as Square : undefined;
  // The step's own highlights would draw the eye to another square than the one asked about.
  const { queens, marks, tried, dimmed } = frame.scene;
  const lines = truth?.squares.map((queen): [Square, Square] => [queen, about!]);
  const hottest = Math.max(...heat.map(([, , count]) => count));
  return (
    <Board
      id={id}
      n={n}
      step={frame.step}
      scene={about ? { queens, marks, tried, dimmed, lines } : frame.scene}
      byRows={byRows}
      picks={picks}
      onTap={onTap}
    >
      <g aria-hidden="true" fill={THEMED.accent} stroke-linecap="round">
        {heat.map(([col, row, count]) => (
          <path
            key={`${col} ${row}`}
            d={tiles([[col, row]])}
            opacity={.12 + .43 * count / hottest}
          />
        ))}
        {about && (
          <g transform={inSquare(about)} data-about={String(about)}>
            <rect x="3" y="3" width="94" height="94" rx="10" />
            <text
              x="50"
              y="76"
              font-size="76"
              font-weight="bold"
              text-anchor="middle"
              fill={THEMED.paper}
            >
              ?
            </text>
          </g>
        )}
        {picks.map((pick) => (
          <Pick
            key={String(pick)}
            kind={question.kind}
            square={pick}
            right={truth?.squares.some((square) => same(square, pick))}
          />
        ))}
        {truth?.squares.map((square) => (
          <g
            key={String(square)}
            transform={inSquare(square)}
            fill="none"
            stroke={THEMED.success}
            stroke-width="7"
            data-truth={String(square)}
          >
            <rect x="4" y="4" width="92" height="92" />
            <path d="M68 22l7 8 12-15" />
          </g>
        ))}
        {heat.map(([col, row, count]) => (
          <g key={`${col} ${row}`} transform={inSquare([col, row])} data-heat={`${col},${row}`}>
            <rect
              x="7"
              y="59"
              width={16 + 19 * String(count).length}
              height="34"
              rx="8"
              fill={THEMED.ink}
            />
            <text x="15" y="86" font-size="28" font-weight="bold" fill={THEMED.paper}>
              {count}
            </text>
          </g>
        ))}
      </g>
    </Board>
  );
}

/** A cross, a queen, or a ring. A rim of the paper's colour sets it off from the heat map. */
function Pick(
  { kind, square, right }: { kind: Question["kind"]; square: Square; right?: boolean },
): JSX.Element {
  const [ink, verdict] = right === undefined
    ? [THEMED.accent, ""]
    : right
    ? [THEMED.success, "right"]
    : [THEMED.cross, "wrong"];
  if (kind === "cross") {
    return (
      <g>
        <path d={crosses([square])} stroke={THEMED.paper} stroke-width=".2" />
        <path d={crosses([square])} stroke={ink} stroke-width=".12" />
      </g>
    );
  }
  return (
    <g transform={inSquare(square)} stroke={THEMED.paper} data-pick={verdict}>
      {kind === "move"
        ? (
          <path
            d={QUEEN}
            fill={ink}
            stroke-width="7"
            stroke-linejoin="round"
            paint-order="stroke"
          />
        )
        : (
          <g fill="none">
            <circle cx="50" cy="50" r="42" stroke-width="14" />
            <circle cx="50" cy="50" r="42" stroke-width="8" stroke={ink} />
          </g>
        )}
    </g>
  );
}
