import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { MarkedAttempt, Square } from "../core/types.ts";
import { act, ask, chooseQuiz, copyLink, shown, t } from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";
import { noSquare, QuestionStage, toggled } from "../parts/Question.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { quizResults } from "./progress.ts";
import { useQuestion } from "./questions.ts";

const NEW_SEEDS = 1_000_000;

export function Quiz(): JSX.Element {
  const [n, seed] = [shown.n.value, shown.quiz.value];
  const steps = useAnswer("quiz", { n, seed })?.steps;
  const results = quizResults(n, seed);
  // Another tab can move the quiz on, so what belongs to one question says which that is.
  const marking = useSignal<MarkedAttempt & { index: number } | null>(null);
  const picked = useSignal<{ index: number; squares: Square[] } | null>(null);
  const index = marking.value?.index ?? results.value.length;
  const picks = picked.value?.index === index ? picked.value.squares : [];
  const asked = useQuestion(n, steps?.[index]);
  useQuestion(n, steps?.[index + 1]);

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
          <Button says="try.again" once does={() => results.value = []} />
          <Button
            says="try.other_quiz"
            does={() => act(chooseQuiz(Math.floor(Math.random() * NEW_SEEDS)))}
          />
          <Button says="try.share_quiz" does={copyLink} />
        </div>
      </section>
    );
  }
  if (!steps || !asked) return <Waiting />;

  const { question, frame } = asked;
  const submit = async () => {
    const answer = await ask("check", { n, step: question.step, squares: picks });
    if (steps[results.value.length] !== question.step) return; // answered already
    results.value = [...results.value, answer.right];
    marking.value = { ...answer, index };
  };
  const next = () => marking.value = picked.value = null;
  const tap = (square: Square) => {
    const again = question.kind === "move" && String(picks) === String(square);
    picked.value = { index, squares: again ? [] : toggled(question, picks, square) };
  };
  const truth = marking.value?.truth;
  return (
    <QuestionStage
      question={question}
      frame={frame}
      byRows={false}
      picks={picks}
      onTap={truth ? undefined : tap}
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
          says={truth ? "try.next" : picks.length ? "try.check" : noSquare(question)}
          primary={!!truth || picks.length > 0}
          once
          does={truth ? next : submit}
        />
      </div>
    </QuestionStage>
  );
}
