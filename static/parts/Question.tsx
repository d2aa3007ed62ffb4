// A question on the stage: for a class, a show of hands, the quiz and "Be the algorithm".

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Frame, Question, Reveal, Say, Square, Truth } from "../core/types.ts";
import {
  addOrRemove,
  algo,
  Board,
  crosses,
  inSquare,
  Narration,
  prose,
  QUEEN,
  same,
  search,
  t,
  THEMED,
  tiles,
  unpack,
} from "../kit.ts";

/** The key of the answer that chooses no square. */
export const noSquare = ({ kind }: Question): string =>
  kind === "move" ? "ask.backtrack" : "ask.no_crosses";

export function toggled(question: Question, picks: Square[], square: Square): Square[] {
  return question.kind === "move" ? [square] : addOrRemove(picks, square);
}

/** The same question, with another sentence on how to answer it. */
export function withHow(question: Question, how: string): Question {
  return { ...question, say: { ...question.say, keys: [question.say.keys[0], how] } };
}

interface Props {
  question: Question;
  frame: Frame;
  byRows?: boolean;
  picks?: Square[];
  onTap?: (square: Square) => void;
  truth?: Truth;
  heat?: Reveal["heat"];
  /** How this student did, which takes the place of the question. */
  marking?: { right: boolean; why?: Say | null };
  above?: ComponentChildren;
  children: ComponentChildren;
}

export function QuestionStage(props: Props): JSX.Element {
  const { question, frame, byRows = algo.value.by_rows, picks = [], onTap, truth, heat = [] } =
    props;
  const refused = useSignal<{ step: number; square: Square } | null>(null);
  const tap = (square: Square) => {
    const isIn = (squares: Square[] = []) =>
      question.kind === "cross" && squares.some((each) => same(each, square));
    // The second half of a double tap that placed a queen is no cross.
    if (isIn(frame.scene.queens)) return;
    const isCrossed = isIn(unpack(search.value.n, frame.scene.marks)) && !isIn(picks);
    refused.value = isCrossed ? { step: question.step, square } : null;
    if (!isCrossed) onTap?.(square);
  };
  const [col, row] = onTap && refused.value?.step === question.step ? refused.value.square : [];
  // A pick has a rim of the paper's colour, which sets it off from the heat map under it.
  const isRight = (pick: Square) => truth?.squares.some((square) => same(square, pick));
  const inkOf = (pick: Square) =>
    !truth ? THEMED.accent : isRight(pick) ? THEMED.success : THEMED.cross;
  const hottest = Math.max(...heat.map(([, , count]) => count));
  return (
    <div class="stage asking">
      <Board
        id="board"
        n={search.value.n}
        step={frame.step}
        scene={frame.scene}
        byRows={byRows}
        picks={picks}
        onTap={onTap && tap}
      >
        <g aria-hidden="true" fill={THEMED.accent} stroke-linecap="round">
          {heat.map(([col, row, count]) => (
            <path
              key={`${col} ${row}`}
              d={tiles([[col, row]])}
              opacity={.12 + .43 * count / hottest}
            />
          ))}
          {question.kind === "cross"
            ? picks.map((pick) => (
              <g key={String(pick)}>
                <path d={crosses([pick])} stroke={THEMED.paper} stroke-width=".2" />
                <path d={crosses([pick])} stroke={inkOf(pick)} stroke-width=".12" />
              </g>
            ))
            : picks.map((pick) => (
              <path
                key={String(pick)}
                d={QUEEN}
                transform={inSquare(pick)}
                fill={inkOf(pick)}
                stroke={THEMED.paper}
                stroke-width="7"
                stroke-linejoin="round"
                paint-order="stroke"
                data-pick={truth ? (isRight(pick) ? "right" : "wrong") : ""}
              />
            ))}
          {truth?.squares.map((square) => (
            <g
              key={String(square)}
              transform={inSquare(square)}
              fill="none"
              stroke={THEMED.success}
              stroke-width="7"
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
      <div class="side">
        {props.above}
        <Narration say={headline(props)} />
        <div aria-live="polite">
          {truth && <Reason question={question} truth={truth} />}
          {col && <p class="verdict bad">{t("error.already_crossed", { col, row })}</p>}
        </div>
        {props.children}
      </div>
    </div>
  );
}

function headline({ question: { say }, truth, marking }: Props): Say {
  if (!marking) return truth ? { ...say, keys: say.keys.slice(0, 1) } : say;
  const { keys, values } = marking.why ?? { keys: [], values: {} };
  const why = keys.filter((key) => !truth?.say.keys.includes(key)); // the reason below says it
  return { keys: [marking.right ? "question.right" : "question.wrong", ...why], values };
}

function Reason({ question, truth }: { question: Question; truth: Truth }): JSX.Element {
  return (
    <p class="verdict good">
      <b>{t(truth.squares.length ? "question.answer" : `question.answer_none_${question.kind}`)}</b>
      {" "}
      {prose(truth.say)}
    </p>
  );
}
