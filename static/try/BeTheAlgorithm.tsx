import { batch, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Frame, Say, Square } from "../core/types.ts";
import {
  algos,
  algoWithRole,
  ask,
  Board,
  Narration,
  prose,
  shown,
  t,
  withFormula,
} from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Confirm } from "../parts/controls.tsx";
import { useOneAtATime } from "../parts/presses.ts";
import { QuestionStage, toggled, withHow } from "../parts/Question.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { type Exercise, exerciseAt, NEW_EXERCISE, withTry } from "./progress.ts";
import { fetchQuestion, useQuestion } from "./questions.ts";

/** A move that has had a mistake counts already, since it can no longer be right the first time. */
const scoreOf = ({ moves, clean, slipped }: Exercise) =>
  t("try.score", { clean, moves: moves + Number(slipped) });

export function BeTheAlgorithm(): JSX.Element {
  const n = shown.n.value;
  const saved = exerciseAt(n);
  const exercise = saved.value;
  const { step, ended } = exercise;
  const posed = useQuestion(n, step);
  const ending = useAnswer(
    "seek",
    ended ? { n, algo: algoWithRole(algos, "default"), by: "steps", number: ended } : null,
  );
  // Another tab can move the exercise on, so what belongs to one move says which that is.
  const picked = useSignal<{ step: number; squares: Square[] } | null>(null);
  const feedback = useSignal<{ step: number; right: boolean; say: Say } | null>(null);
  const stopped = useSignal(false);
  const [run] = useOneAtATime();

  const restart = () =>
    batch(() => {
      saved.value = { ...NEW_EXERCISE };
      picked.value = feedback.value = null;
      stopped.value = false;
    });
  const again = <Button says="try.again" once does={restart} />;
  const last = ended ? ending?.frame : stopped.value && posed?.frame;
  if (last) {
    return (
      <Ending n={n} frame={last} score={scoreOf(exercise)}>
        {!ended && <Button says="try.go_on" once does={() => stopped.value = false} />}
        {again}
      </Ending>
    );
  }
  if (ended || !posed) return <Waiting>{step > 0 && !ended && again}</Waiting>;

  const { question, frame } = posed;
  const picks = picked.value?.step === step ? picked.value.squares : [];
  const submit = async (squares: Square[]) => {
    const { right, truth, why, ending } = await ask("check", { n, step, squares });
    const next = right && !ending ? truth.step : step;
    await fetchQuestion(n, next);
    const now = saved.peek();
    if (now.step !== step || now.ended) return; // it was answered or started again meanwhile
    batch(() => {
      feedback.value = { step: next, right, say: why ?? truth.say };
      const clean = now.clean + Number(!now.slipped);
      const tried = withTry(now, squares);
      saved.value = right
        ? { ...tried, step: next, moves: now.moves + 1, clean, slipped: false, ended: ending?.step }
        : { ...tried, slipped: true };
    });
  };
  const isMove = question.kind === "move";
  const tap = (square: Square) => {
    if (isMove) run(() => submit([square]));
    else picked.value = { step, squares: toggled(question, picks, square) };
  };
  const said = feedback.value?.step === step ? feedback.value : null;
  const begun = exercise.moves > 0 || exercise.slipped;
  return (
    <QuestionStage
      question={withHow(question, isMove ? "try.move_how" : "try.cross_how")}
      frame={frame}
      byRows={false}
      picks={picks}
      onTap={tap}
    >
      <div class="row">
        <Button
          says={isMove ? "try.backtrack" : picks.length ? "try.cross" : "try.cross_none"}
          primary
          once
          does={() => submit(isMove ? [] : picks)}
        />
        <Button says="try.stop" once disabled={!begun} does={() => stopped.value = true} />
        {/* It lies beside the buttons that answer, so a stray tap must not erase the work. */}
        {begun ? <Confirm key={step} says="try.again" does={restart} /> : again}
      </div>
      <div role="status">
        {said && (
          <p class={said.right ? "verdict good" : "verdict bad"}>
            <b>{t(said.right ? "question.right" : "question.try_again")}</b>{" "}
            {withFormula(prose(said.say))}
          </p>
        )}
      </div>
      {begun && <p class="aside">{scoreOf(exercise)}</p>}
    </QuestionStage>
  );
}

function Ending(
  { n, frame, score, children }: {
    n: number;
    frame: Frame;
    score: string;
    children: ComponentChildren;
  },
): JSX.Element {
  return (
    <div class="stage asking">
      <Board id="board" n={n} step={frame.step} scene={frame.scene} />
      <div class="side">
        <Narration say={frame.scene.say} />
        <p id="score" role="status" class="verdict good">{score}</p>
        <div class="row">{children}</div>
      </div>
    </div>
  );
}
