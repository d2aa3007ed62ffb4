// A question on the stage: for a class, a show of hands, the quiz and "Be the algorithm".

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Question, Say, Square, Truth } from "../core/types.ts";
import { algo, Narration, prose, same, search, t, unpack } from "../kit.ts";
import { AnswerBoard, type Answered } from "./AnswerBoard.tsx";
import { useAnswer } from "./answers.ts";
import { Button } from "./controls.tsx";
import { useShield } from "./presses.ts";

/** The key of the answer that chooses no square. */
export const noSquare = ({ kind }: Question): string => `ask.no_${kind}`;

export function addOrRemove(squares: Square[], square: Square): Square[] {
  const others = squares.filter((each) => !same(each, square));
  return others.length < squares.length ? others : [...squares, square];
}

export function toggled(question: Question, picks: Square[], square: Square): Square[] {
  return question.kind === "cross" ? addOrRemove(picks, square) : [square];
}

/** The same question, with another sentence on how to answer it. */
export function withHow(question: Question, how: string): Question {
  return { ...question, say: { ...question.say, keys: [question.say.keys[0], how] } };
}

interface Props extends Answered {
  n?: number;
  byRows?: boolean;
  onTap?: (square: Square) => void;
  /** How this student did, which takes the place of the question. */
  graded?: { right: boolean; why?: Say | null };
  above?: ComponentChildren;
  children?: ComponentChildren;
}

export function QuestionStage(props: Props): JSX.Element {
  const { question, frame, picks = [], onTap, truth, heat } = props;
  const { n = search.value.n, byRows = algo.value.by_rows } = props;
  useShield();
  const refused = useSignal<{ step: number; square: Square } | null>(null);
  const tap = (square: Square) => {
    const isIn = (squares: Square[] = []) =>
      question.kind === "cross" && squares.some((each) => same(each, square));
    // The second half of a double tap that placed a queen is no cross.
    if (isIn(frame.scene.queens)) return;
    const isCrossed = isIn(unpack(n, frame.scene.marks)) && !isIn(picks);
    refused.value = isCrossed ? { step: question.step, square } : null;
    if (!isCrossed) onTap?.(square);
  };
  const isRefusing = onTap && question.kind === "cross" && refused.value?.step === question.step;
  const [col, row] = isRefusing ? refused.value!.square : [];
  return (
    <div class="stage asking">
      <AnswerBoard
        id="board"
        {...{ n, question, frame, byRows, picks, truth, heat }}
        onTap={onTap && tap}
      />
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

/** Why an answer is wrong, without the sentences that the right answer's reason repeats. */
export function beyondReason(why: Say, truth?: Truth): Say {
  return { ...why, keys: why.keys.filter((key, at) => !at || !truth?.say.keys.includes(key)) };
}

function headline({ question: { say }, truth, graded }: Props): Say {
  if (!graded) return truth ? { ...say, keys: say.keys.slice(0, 1) } : say;
  const { keys, values } = beyondReason(graded.why ?? { keys: [], values: {} }, truth);
  return { keys: [graded.right ? "question.right" : "question.wrong", ...keys], values };
}

export function Reason({ question, truth }: { question: Question; truth: Truth }): JSX.Element {
  return (
    <p class="verdict good">
      <b>{t(truth.squares.length ? "question.answer" : `truth.none_${question.kind}`)}</b>{" "}
      {prose(truth.say)}
    </p>
  );
}

/** A button for each other kind of question that can be asked about the board on the stage. */
export function OtherKinds(
  { question, onAsk }: { question: Question; onAsk(kind: Question["kind"]): Promise<unknown> },
): JSX.Element | null {
  const kinds = useAnswer("kinds", { ...search.value, step: question.step })?.kinds ?? [];
  const others = kinds.filter((kind) => kind !== question.kind);
  if (!others.length) return null;
  return (
    <div class="row" role="group" aria-labelledby="instead">
      <span id="instead" class="aside">{t("ask.instead")}</span>
      {others.map((kind) => (
        <Button
          key={kind}
          says={`ask.kind_${kind}`}
          once
          does={() => onAsk(kind)}
        />
      ))}
    </div>
  );
}
