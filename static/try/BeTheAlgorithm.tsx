import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  Board,
  complain,
  type Frame,
  Narration,
  prose,
  type Say,
  search,
  type Square,
  t,
  turn,
  withFormula,
} from "../core.ts";
import { Button } from "../parts/controls.tsx";
import { QuestionStage, toggled, withHow } from "../parts/Question.tsx";
import { stored } from "../parts/stored.ts";
import { mark, useQuestion } from "./marking.ts";

/** `clean` counts the moves made without a mistake first. */
const FRESH = { step: 0, moves: 0, clean: 0, slipped: false };

export function BeTheAlgorithm(): JSX.Element {
  const { n } = search.value;
  const saved = useMemo(() => stored(`exercise.${n}`, FRESH), []);
  const score = saved.value.step === turn.value ? saved.value : FRESH;
  const asked = useQuestion(turn.value);
  const picks = useSignal<Square[]>([]);
  const feedback = useSignal<{ right: boolean; say: Say } | null>(null);
  const ending = useSignal<Frame | null>(null);

  const restart = () =>
    batch(() => {
      saved.value = { ...FRESH };
      turn.value = 0;
      picks.value = [];
      feedback.value = ending.value = null;
    });
  const again = <Button says="try.again" does={restart} />;
  if (ending.value) {
    return (
      <div class="stage asking">
        <Board id="board" n={n} step={ending.value.step} scene={ending.value.scene} />
        <div class="side">
          <Narration say={ending.value.scene.say} />
          <p id="score" role="status" class="verdict good">{t("try.score", score)}</p>
          <div class="row">{again}</div>
        </div>
      </div>
    );
  }
  if (!asked) return <div class="row modes">{turn.value > 0 && again}</div>;

  const { question, frame } = asked;
  const submit = async (squares: Square[]) => {
    const { right, truth, why, ending: end } = await mark(question.step, squares);
    if (turn.value !== question.step || ending.value) return; // a second tap, made in haste
    batch(() => {
      feedback.value = { right, say: why ?? truth.say };
      if (!right) return saved.value = { ...score, step: turn.value, slipped: true };
      if (!end) turn.value = truth.step;
      const clean = score.clean + (score.slipped ? 0 : 1);
      saved.value = { step: turn.value, moves: score.moves + 1, clean, slipped: false };
      picks.value = [];
      ending.value = end;
    });
  };
  const isMove = question.kind === "move";
  const tap = (square: Square) => {
    if (isMove) submit([square]).catch(complain);
    else picks.value = toggled(question, picks.value, square);
  };
  const shown = withHow(question, isMove ? "try.move_how" : "try.cross_how");
  const { right, say } = feedback.value ?? {};
  return (
    <QuestionStage question={shown} frame={frame} byRows={false} picks={picks.value} onTap={tap}>
      <div class="row">
        <Button
          says={isMove ? "try.backtrack" : picks.value.length ? "try.cross" : "try.cross_none"}
          primary
          does={() =>
            submit(isMove ? [] : picks.value)}
        />
        <Button
          says="try.stop"
          disabled={!score.moves}
          does={() =>
            ending.value = frame}
        />
        {again}
      </div>
      <div role="status">
        {say && (
          <p class={right ? "verdict good" : "verdict bad"}>
            <b>{t(right ? "question.right" : "question.try_again")}</b> {withFormula(prose(say))}
          </p>
        )}
      </div>
      {score.moves > 0 && <p class="aside">{t("try.score", score)}</p>}
    </QuestionStage>
  );
}
