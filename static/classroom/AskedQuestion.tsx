import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { complain, type Frame, player, t, useRemote } from "../core.ts";
import { Button } from "../parts/controls.tsx";
import { type Question, QuestionStage } from "../parts/Question.tsx";
import type { Reveal } from "./session.ts";

const BOUNCE_MS = 600;

interface Props {
  question: Question;
  frame: Frame;
  /** A show of hands has the truth and no figures. */
  reveal: Reveal | Pick<Reveal, "truth"> | null;
  onReveal(): Promise<unknown>;
  onClose(): Promise<unknown>;
  onAskMove(): Promise<unknown>;
  children?: ComponentChildren;
}

/** A question on the projector. The clicker reveals the answer, and then goes on to it. */
export function AskedQuestion(props: Props): JSX.Element {
  const { question, frame, reveal, onReveal, onClose, onAskMove, children } = props;
  const figures = reveal && "heat" in reveal ? reveal : undefined;
  const goOn = async () => {
    if (!reveal) return onReveal();
    await onClose();
    player.jump("steps", reveal.truth.step);
  };
  // A held or bouncing key would sweep the answers off the screen. Going back does nothing.
  const pressed = useRef(-Infinity);
  useRemote({
    forward: ({ repeat, timeStamp }) => {
      if (repeat || timeStamp - pressed.current < BOUNCE_MS) return;
      pressed.current = timeStamp;
      goOn().catch(complain);
    },
    close: () => onClose().catch(complain),
  });
  return (
    <QuestionStage question={question} frame={frame} truth={reveal?.truth} heat={figures?.heat}>
      {children}
      {figures && <Figures reveal={figures} />}
      <div class="row">
        <Button says={reveal ? "question.go_on" : "question.reveal"} primary does={goOn} />
        {!reveal && question.kind === "cross" && (
          <Button says="question.ask_move" does={onAskMove} />
        )}
        <Button says="question.close" does={onClose} />
      </div>
    </QuestionStage>
  );
}

export function Figures({ reveal }: { reveal: Reveal }): JSX.Element | null {
  const { right, answered, none, heat } = reveal;
  if (!answered) return null;
  return (
    <div id="figures">
      <p class="tally">{t("question.figures", { right, answered, none })}</p>
      <ul class="unseen">
        {heat.map(([col, row, count]) => (
          <li key={`${col} ${row}`}>{t("page.square", { col, row, state: count })}</li>
        ))}
      </ul>
    </div>
  );
}
