import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Frame, Question, Reveal } from "../core/types.ts";
import { complain, player, t, useRemote } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { noSquare, OtherKinds, QuestionStage } from "../parts/Question.tsx";

/** A clicker's second press within this time is taken for a bounce. */
const BOUNCE_MS = 600;
const CONFIRM_MS = 6000;

interface Props {
  question: Question;
  frame: Frame;
  /** A show of hands has the truth and no figures. */
  reveal: Reveal | Pick<Reveal, "truth"> | null;
  /** Whether a class is answering, whose answers one stray Esc must not cut short. */
  takesAnswers?: boolean;
  onReveal(): Promise<unknown>;
  onClose(): Promise<unknown>;
  onAsk(kind: Question["kind"]): Promise<unknown>;
  children?: ComponentChildren;
}

/** A question on the projector. The clicker reveals the answer, and then goes on to it. */
export function AskedQuestion(props: Props): JSX.Element {
  const { question, frame, reveal, takesAnswers, onReveal, onClose, onAsk, children } = props;
  const figures = reveal && "heat" in reveal ? reveal : undefined;
  const goOn = async () => {
    if (!reveal) return onReveal();
    await onClose();
    player.jump("steps", reveal.truth.step);
  };
  // A held or bouncing key would sweep the answers off the screen. Going back does nothing.
  const pressed = useRef(-Infinity);
  const escaped = useSignal<number | null>(null);
  const escape = () => {
    if (takesAnswers && escaped.value === null) {
      escaped.value = performance.now();
      setTimeout(() => escaped.value = null, CONFIRM_MS);
    } else if (!takesAnswers || performance.now() - escaped.value! > BOUNCE_MS) {
      onClose().catch(complain);
    }
  };
  useRemote({
    forward: ({ repeat, timeStamp }) => {
      if (repeat || timeStamp - pressed.current < BOUNCE_MS) return;
      pressed.current = timeStamp;
      goOn().catch(complain);
    },
    close: escape,
  });
  return (
    <QuestionStage question={question} frame={frame} truth={reveal?.truth} heat={figures?.heat}>
      {children}
      {figures && <Figures question={question} reveal={figures} />}
      <div class="row">
        <Button says={reveal ? "question.go_on" : "question.reveal"} primary once does={goOn} />
        <Button says="question.close" once does={onClose} />
      </div>
      {!reveal && <OtherKinds question={question} onAsk={onAsk} />}
      <div role="status">
        {takesAnswers && escaped.value !== null && <p class="verdict">{t("question.esc_again")}</p>}
      </div>
    </QuestionStage>
  );
}

interface Revealed {
  question: Question;
  reveal: Reveal;
}

export function Figures({ question, reveal }: Revealed): JSX.Element | null {
  if (!reveal.answered) return null;
  return (
    <div id="figures">
      <Tally question={question} reveal={reveal} />
      <ul class="unseen">
        {reveal.heat.map(([col, row, count]) => (
          <li key={`${col} ${row}`}>{t("page.square", { col, row, state: count })}</li>
        ))}
      </ul>
    </div>
  );
}

export function Tally({ question, reveal: { right, answered, none } }: Revealed): JSX.Element {
  return (
    <p class="tally">
      {t("question.figures", { right, answered, none, label: t(noSquare(question)) })}
    </p>
  );
}
