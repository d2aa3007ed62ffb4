// A board from the grid. It names no student, and is drawn alike in the dialog and on the projector.

import type { ComponentChildren, JSX } from "preact";
import type { OpenedPractice, OpenedQuestion, Question, Square } from "../../core/types.ts";
import { Board, Narration, same, sentences, t } from "../../kit.ts";
import { noSquare, QuestionStage } from "../../parts/Question.tsx";
import { Figures, Tally } from "../AskedQuestion.tsx";

interface Props {
  content: OpenedQuestion | OpenedPractice;
  /** The place of the mistake to show, in place of the present board. */
  mistake?: number | null;
  children: ComponentChildren;
}

export function StudentsBoard({ content, mistake, children }: Props): JSX.Element {
  if (content.kind === "question") return <PastQuestion content={content}>{children}</PastQuestion>;
  const { n, question, frame, mistakes } = content.review;
  const wrong = typeof mistake === "number" && mistakes.at(mistake);
  if (wrong) {
    const { question, frame, picks, truth, why } = wrong;
    return (
      <QuestionStage
        {...{ n, question, frame, picks, truth }}
        byRows={false}
        graded={{ right: false, why }}
        above={<p class="aside">{sentences(question.say)[0]}</p>}
      >
        <NoSquare {...{ question, picks }} />
        {children}
      </QuestionStage>
    );
  }
  if (question) {
    return <QuestionStage {...{ n, question, frame }} byRows={false}>{children}</QuestionStage>;
  }
  return (
    <div class="stage asking">
      <Board id="board" n={n} step={frame.step} scene={frame.scene} />
      <div class="side">
        <Narration say={frame.scene.say} />
        {children}
      </div>
    </div>
  );
}

function PastQuestion({ content, children }: Props & { content: OpenedQuestion }): JSX.Element {
  const { n, by_rows, question, frame, reveal, picks } = content;
  if (!frame) return <WithoutBoard content={content}>{children}</WithoutBoard>;
  return (
    <QuestionStage
      n={n}
      byRows={by_rows}
      question={question}
      frame={frame}
      picks={picks ?? []}
      truth={reveal?.truth}
      heat={picks ? [] : reveal?.heat}
    >
      {picks && <NoSquare {...{ question, picks }} />}
      {!picks &&
        (reveal ? <Figures question={question} reveal={reveal} /> : <p>{t("grid.still_open")}</p>)}
      {children}
    </QuestionStage>
  );
}

/** An empty board would be a false picture of the question, so its answers are listed instead. */
function WithoutBoard({ content, children }: Props & { content: OpenedQuestion }): JSX.Element {
  const { n, question, reveal, picks } = content;
  const truth = reveal?.truth.squares ?? [];
  const chosen: Square[] = picks ?? reveal?.heat.map(([col, row]) => [col, row]) ?? [];
  const missed = truth.filter((square) => !chosen.some((each) => same(each, square)));
  const times = (square: Square) =>
    picks
      ? Number(picks.some((each) => same(each, square)))
      : reveal?.heat.find(([col, row]) => same([col, row], square))?.[2] ?? 0;
  return (
    <section class="boardless">
      <h2>{sentences(question.say)[0]}</h2>
      <p class="aside">{t("grid.board_lost", { n, step: question.step })}</p>
      <ul>
        {[...chosen, ...missed].map(([col, row]) => (
          <li key={`${col} ${row}`}>
            {t("grid.chosen_by", { col, row, count: times([col, row]) })}{" "}
            {truth.some((each) => same(each, [col, row])) && t("question.right")}
          </li>
        ))}
      </ul>
      {picks
        ? <NoSquare {...{ question, picks }} />
        : reveal && <Tally {...{ question, reveal }} />}
      {children}
    </section>
  );
}

/** The answer that there is no such square leaves nothing to see on the board. */
function NoSquare(
  { question, picks }: { question: Question; picks: Square[] },
): JSX.Element | null {
  if (picks.length) return null;
  return <p class="verdict">{t("grid.answered_none", { label: t(noSquare(question)) })}</p>;
}
