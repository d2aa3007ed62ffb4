import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { copyLink, quiz, search, type Square, t } from "../core.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";
import { QuestionStage, toggled } from "../parts/Question.tsx";
import { stored } from "../parts/stored.ts";
import { mark, type Marking, useQuestion } from "./marking.ts";

const NEW_SEEDS = 1_000_000;

export function Quiz(): JSX.Element | null {
  const { n } = search.value;
  const steps = useAnswer<{ steps: number[] }>("quiz", { n, seed: quiz.value })?.steps;
  const results = useMemo(() => stored<boolean[]>(`quiz.${n}.${quiz.value}`, []), []);
  const marking = useSignal<Marking | null>(null);
  const picks = useSignal<Square[]>([]);
  const index = results.value.length - (marking.value ? 1 : 0);
  const asked = useQuestion(steps?.[index]);

  if (steps && index >= steps.length) {
    return (
      <section class="summary">
        <h2 id="score">
          {t("try.quiz_score", {
            right: results.value.filter(Boolean).length,
            count: steps.length,
          })}
        </h2>
        <ol>
          {results.value.map((right, at) => (
            <li key={at}>{t(right ? "question.right" : "question.wrong")}</li>
          ))}
        </ol>
        <div class="row">
          <Button says="try.again" does={() => results.value = []} />
          <Button
            says="try.other_quiz"
            does={() => quiz.value = Math.floor(Math.random() * NEW_SEEDS)}
          />
          <Button says="try.share_quiz" does={copyLink} />
        </div>
      </section>
    );
  }
  if (!steps || !asked) return null;

  const { question, frame } = asked;
  const submit = async () => {
    const answer = await mark(question.step, picks.value);
    if (steps[results.value.length] !== question.step) return; // answered already
    results.value = [...results.value, answer.right];
    marking.value = answer;
  };
  const next = () => {
    marking.value = null;
    picks.value = [];
  };
  const tap = (square: Square) => {
    if (marking.value) return;
    const again = question.kind === "move" && String(picks.value) === String(square);
    picks.value = again ? [] : toggled(question, picks.value, square);
  };
  const truth = marking.value?.truth;
  return (
    <QuestionStage
      question={question}
      frame={frame}
      byRows={false}
      picks={picks.value}
      onTap={tap}
      truth={truth}
      marking={marking.value ?? undefined}
      above={
        <p class="aside" id="progress">
          {t("try.question_of", { number: index + 1, count: steps.length })}
        </p>
      }
    >
      <div class="row">
        <Button
          says={truth ? "try.next" : picks.value.length ? "try.check" : "question.none"}
          primary={!!truth || picks.value.length > 0}
          does={truth ? next : submit}
        />
      </div>
    </QuestionStage>
  );
}
