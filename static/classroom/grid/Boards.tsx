// A board from the grid. It names no student, and is drawn alike in the dialog and on the projector.

import type { ComponentChildren, JSX } from "preact";
import type { Frame, OpenedPractice, OpenedQuestion, Question, Square } from "../../core/types.ts";
import { Board, Narration, sentences, t } from "../../kit.ts";
import { noSquare, QuestionStage } from "../../parts/Question.tsx";
import { Figures } from "../AskedQuestion.tsx";

const NO_FRAME = { step: 0, scene: {} } as Frame;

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
  return (
    <QuestionStage
      n={n}
      byRows={by_rows}
      question={question}
      frame={frame ?? NO_FRAME}
      picks={picks ?? []}
      truth={reveal?.truth}
      heat={picks ? [] : reveal?.heat}
    >
      {picks && <NoSquare {...{ question, picks }} />}
      {!picks &&
        (reveal ? <Figures question={question} reveal={reveal} /> : <p>{t("grid.still_open")}</p>)}
      {!frame && <p class="aside">{t("grid.board_lost")}</p>}
      {children}
    </QuestionStage>
  );
}

/** The answer that there is no such square leaves nothing to see on the board. */
function NoSquare(
  { question, picks }: { question: Question; picks: Square[] },
): JSX.Element | null {
  if (picks.length) return null;
  return <p class="verdict">{t("grid.answered_none", { label: t(noSquare(question)) })}</p>;
}
