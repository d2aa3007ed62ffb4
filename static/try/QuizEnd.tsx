// The score of a finished quiz, and each mistake's board.

import type { JSX } from "preact";
import type { Mistake } from "../core/types.ts";
import { act, chooseQuiz, copyLink, prose, sentences, t } from "../kit.ts";
import { AnswerBoard } from "../parts/AnswerBoard.tsx";
import { useAnswer } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";
import { beyondReason, noSquare, Reason } from "../parts/Question.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { earlierQuiz, quizAnswers, quizWork } from "./progress.ts";

const NEW_SEEDS = 1_000_000;

interface Props {
  n: number;
  seed: number;
}

export function QuizEnd({ n, seed, count }: Props & { count: number }): JSX.Element {
  const mistakes = useAnswer("review", { work: quizWork(n, seed) })?.mistakes;
  const again = <Button says="try.again" once does={() => quizAnswers(n, seed).value = []} />;
  if (!mistakes) return <Waiting>{again}</Waiting>;
  return (
    <section class="summary">
      <h2 id="score">{t("try.quiz_score", { right: count - mistakes.length, count })}</h2>
      <EarlierScore n={n} seed={seed} />
      <div class="row">
        {again}
        <Button
          says="try.other_quiz"
          does={() => act(chooseQuiz(Math.floor(Math.random() * NEW_SEEDS)))}
        />
        <Button says="try.share_quiz" does={copyLink} />
      </div>
      {mistakes.length > 0 && (
        <ol class="mistakes" aria-label={t("try.to_review")}>
          {mistakes.map((each) => (
            <Reviewed key={each.number} n={n} count={count} mistake={each} />
          ))}
        </ol>
      )}
    </section>
  );
}

export function EarlierScore({ n, seed }: Props): JSX.Element | null {
  const results = earlierQuiz(n, seed);
  const [right, count] = [results.filter(Boolean).length, results.length];
  return count ? <p class="aside">{t("try.earlier_score", { right, count })}</p> : null;
}

function Reviewed(
  { n, count, mistake }: { n: number; count: number; mistake: Mistake },
): JSX.Element {
  const { number, question, frame, picks, truth, why } = mistake;
  return (
    <li>
      <AnswerBoard {...{ n, question, frame, picks, truth }} />
      <div>
        <p class="aside">{t("try.question_of", { number, count })}</p>
        <h3>{sentences(question.say)[0]}</h3>
        <p class="verdict bad">
          <b>{answerInWords(mistake)}</b> {prose(beyondReason(why, truth))}
        </p>
        <Reason question={question} truth={truth} />
      </div>
    </li>
  );
}

function answerInWords({ question, picks }: Mistake): string {
  if (!picks.length) return t("try.chose_none", { label: t(noSquare(question)) });
  const [[col, row]] = picks;
  return picks.length > 1
    ? t("try.chose_crosses", { count: picks.length })
    : t("try.chose", { col, row });
}
