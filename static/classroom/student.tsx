import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import type { ClassState, Square, Welcome } from "../core/types.ts";
import {
  ask,
  attendClass,
  clearAlerts,
  complain,
  dialog,
  display,
  essentials,
  player,
  role,
  search,
  shown,
  t,
  takeover,
  warn,
} from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Field } from "../parts/controls.tsx";
import { noSquare, QuestionStage, toggled } from "../parts/Question.tsx";
import { stored } from "../parts/stored.ts";
import { Figures } from "./AskedQuestion.tsx";
import { enter, leaveEnded, show, state } from "./session.ts";
import { Desk, desk } from "./work/desk.ts";
import { offerFile } from "./work/MyWork.tsx";
import { member, ownMember } from "./work/people.ts";
import { askingWho, Who } from "./work/Who.tsx";

/** Given beside an answer, when the teacher has not asked for names. */
const name = stored("name", "");
export const exploring = signal(false);
/** The squares chosen for the present question, and whether the server has them. */
const answer = signal<{ squares: Square[] | null; saved: boolean } | null>(null);
let followed = "";

export async function joinClass(code: string): Promise<void> {
  const welcome = await ask("class:join", { code, member: ownMember() });
  const asksNames = computed(() => !!state.value?.names);
  const at = new Desk(welcome.code, null, () => asksNames.value);
  const restore = ({ answer: squares }: Welcome) => {
    if (squares && answer.peek()?.saved !== false) answer.value = { squares, saved: true };
  };
  if (welcome.state.ended) {
    leaveEnded();
    if (at.ledger.work.length) setTimeout(() => offerFile(at.ledger)); // once the form has closed
    return;
  }
  enter(welcome, { code: welcome.code, member: member.value }, restore, () => {
    role.value = "student";
    display.act(attendClass(welcome.code));
    const rescue = () => state.peek()?.ended && at.hasUnsentWork && offerFile(at.ledger);
    return [rescue, follow(), ...at.start(), askingWho(at, returnToClass), noticeExploring()];
  });
  restore(welcome);
}

function follow(): () => void {
  let before: ClassState | undefined;
  return effect(() => {
    const now = state.value;
    untracked(() => {
      if (!now) return;
      const newQuestion = now.question?.id !== before?.question?.id;
      const called = (["recall", "view", "mode"] as const).some((field) =>
        now[field] !== before?.[field]
      );
      if (newQuestion) {
        answer.value = null;
        clearAlerts();
      }
      if (called || now.question) dialog.value = null;
      if (called || now.question || !exploring.value) returnToClass();
      before = now;
    });
  });
}

export function returnToClass(): void {
  const now = state.peek()!;
  batch(() => {
    show(now);
    takeover.value = now.question && StudentQuestion;
    followed = JSON.stringify(essentials.peek());
    exploring.value = false;
  });
}

/** Whatever takes a student off the teacher's screen counts, with no list of controls to keep. */
function noticeExploring(): () => void {
  return effect(() => {
    const elsewhere = JSON.stringify(essentials.value) !== followed || player.playing.value;
    const isCovered = takeover.value && takeover.value !== StudentQuestion &&
      takeover.value !== Who;
    if (elsewhere || isCovered) exploring.value = true;
  });
}

/** No squares is the answer that there is none. Null takes the answer back. */
async function send(squares: Square[] | null): Promise<void> {
  const sending = answer.value = { squares, saved: false };
  const from = { code: shown.code.peek()!, member: member.peek() };
  const question = state.peek()!.question!.id;
  try {
    await ask("class:answer", {
      ...from,
      question,
      squares,
      name: desk.peek()?.isNamed.peek() ? "" : name.peek(),
    });
    if (answer.peek() === sending) answer.value = { squares, saved: true };
    clearAlerts();
  } catch (error) {
    // By now the class may be on another question, which the refusal would seem to be about.
    if (question !== state.peek()?.question?.id) return warn("question.too_late");
    complain(error);
    // Show again what the server does hold.
    const held = (await ask("class:join", from)).answer;
    if (answer.peek() === sending) answer.value = { squares: held, saved: true };
  }
}

let typing: ReturnType<typeof setTimeout> | undefined;

function sendNameSoon(): void {
  clearTimeout(typing);
  typing = setTimeout(() => {
    const [given, question] = [answer.peek(), state.peek()?.question];
    if (given?.squares && question && !question.reveal) send(given.squares).catch(complain);
  }, 250);
}

function StudentQuestion(): JSX.Element | null {
  const { question, frame } = state.value ?? {};
  const given = question?.reveal && answer.value?.saved && answer.value.squares;
  const graded = useAnswer(
    "reveal",
    given ? { ...search.value, step: question.step, kind: question.kind, squares: given } : null,
  );
  if (!question || !frame) return null;
  const { reveal } = question;
  const { squares = null, saved = true } = answer.value ?? {};
  const status = !saved ? "sending" : squares ? "saved" : "unanswered";
  const tap = (square: Square) => {
    const picks = toggled(question, squares ?? [], square);
    send(picks.length ? picks : null).catch(complain);
  };
  return (
    <QuestionStage
      question={question}
      frame={frame}
      picks={squares ?? []}
      onTap={reveal ? undefined : tap}
      truth={reveal?.truth}
      heat={reveal?.heat}
      graded={graded ?? undefined}
    >
      {reveal ? <Figures question={question} reveal={reveal} /> : (
        <>
          <div class="row">
            <Button
              says={noSquare(question)}
              pressed={squares?.length === 0}
              does={() => void send([]).catch(complain)}
            />
            <span id="saved" role="status">{t(`question.${status}`)}</span>
          </div>
          {!desk.value?.isNamed.value && (
            <div onInput={sendNameSoon}>
              <Field says="question.name" text={name} size={14} maxLength={40} />
            </div>
          )}
        </>
      )}
    </QuestionStage>
  );
}
