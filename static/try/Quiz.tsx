import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Graded, Square } from "../core/types.ts";
import { algos, algoWithRole, ask, shown, t } from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";
import { noSquare, QuestionStage, toggled } from "../parts/Question.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { quizAnswers } from "./progress.ts";
import { EarlierScore, QuizEnd } from "./QuizEnd.tsx";

export function Quiz(): JSX.Element {
  const [n, seed] = [shown.n.value, shown.quiz.value];
  const questions = useAnswer("quiz", { n, seed })?.questions;
  const answers = quizAnswers(n, seed);
  // Another tab can move the quiz on, so what belongs to one question says which that is.
  const graded = useSignal<Graded & { index: number; squares: Square[] } | null>(null);
  const picked = useSignal<{ index: number; squares: Square[] } | null>(null);
  const index = graded.value?.index ?? answers.value.length;
  const picks = graded.value?.squares ??
    (picked.value?.index === index ? picked.value.squares : []);
  if (!questions) return <Waiting />;
  if (index >= questions.length) return <QuizEnd n={n} seed={seed} count={questions.length} />;

  const { question, frame } = questions[index];
  const submit = async () => {
    const { step, kind } = question;
    const algo = algoWithRole(algos, "default");
    const result = await ask("reveal", { n, algo, step, kind, squares: picks });
    if (answers.peek().length !== index) return; // answered already
    batch(() => {
      answers.value = [...answers.value, picks];
      graded.value = { ...result, index, squares: picks };
    });
  };
  const next = () => graded.value = picked.value = null;
  const tap = (square: Square) => {
    const again = String(picks) === String(square);
    picked.value = { index, squares: again ? [] : toggled(question, picks, square) };
  };
  const truth = graded.value?.truth;
  return (
    <QuestionStage
      question={question}
      frame={frame}
      byRows={false}
      picks={picks}
      onTap={truth ? undefined : tap}
      truth={truth}
      graded={graded.value ?? undefined}
      above={
        <p class="aside" id="progress">
          {t("try.question_of", { number: index + 1, count: questions.length })}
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
      {!answers.value.length && <EarlierScore n={n} seed={seed} />}
    </QuestionStage>
  );
}
