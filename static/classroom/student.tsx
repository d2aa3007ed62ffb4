import { batch, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import {
  ask,
  banner,
  classCode,
  clearAlerts,
  complain,
  dialog,
  place,
  player,
  role,
  search,
  type Square,
  t,
  takeover,
} from "../core.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Confirm, Field } from "../parts/controls.tsx";
import { QuestionStage, toggled } from "../parts/Question.tsx";
import { stored } from "../parts/stored.ts";
import { Figures } from "./AskedQuestion.tsx";
import { type ClassState, enter, leave, leaveEnded, show, state, type Welcome } from "./session.ts";

const member = stored("member", "");
const name = stored("name", "");
const exploring = signal(false);
/** The squares chosen for the present question, and whether the server has them. */
const answer = signal<{ squares: Square[]; saved: boolean } | null>(null);
let followed = "";

export async function joinClass(code: string): Promise<void> {
  // crypto.randomUUID does not exist on a plain-http address.
  member.value ||= crypto.getRandomValues(new Uint32Array(4)).join("-");
  const welcome = await ask<Welcome>("class:join", { code, member: member.value });
  const restore = ({ answer: squares }: Welcome) => {
    if (squares && answer.peek()?.saved !== false) answer.value = { squares, saved: true };
  };
  if (welcome.state.ended) return leaveEnded();
  enter(welcome, { code: welcome.code, member: member.value }, restore, () => {
    role.value = "student";
    classCode.value = welcome.code;
    banner.value = StudentBar;
    return [follow(), noticeExploring()];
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
      if (newQuestion) answer.value = null;
      if (called || now.question) dialog.value = null;
      if (called || now.question || !exploring.value) returnToClass();
      before = now;
    });
  });
}

function returnToClass(): void {
  const now = state.peek()!;
  batch(() => {
    show(now);
    takeover.value = now.question && StudentQuestion;
    followed = JSON.stringify(place.peek());
    exploring.value = false;
  });
}

/** Whatever takes a student off the teacher's screen counts, with no list of controls to keep. */
function noticeExploring(): () => void {
  return effect(() => {
    const elsewhere = JSON.stringify(place.value) !== followed || player.playing.value;
    if (elsewhere || (takeover.value && takeover.value !== StudentQuestion)) exploring.value = true;
  });
}

function StudentBar(): JSX.Element {
  return (
    <aside class={exploring.value ? "banner away" : "banner"}>
      <span role="status">
        {t(exploring.value ? "class.exploring" : "class.following", { code: classCode.value })}
      </span>
      {exploring.value && <Button says="class.return" primary does={returnToClass} />}
      <Confirm says="class.leave" does={leave} />
    </aside>
  );
}

async function send(squares: Square[]): Promise<void> {
  const sending = answer.value = { squares, saved: false };
  const body = {
    code: classCode.peek(),
    member: member.peek(),
    question: state.peek()!.question!.id,
    squares,
    name: name.peek(),
  };
  try {
    await ask("class:answer", body);
    if (answer.peek() === sending) answer.value = { squares, saved: true };
    clearAlerts();
  } catch (error) {
    // Show again what the server does hold.
    complain(error);
    const held =
      (await ask<Welcome>("class:join", { code: body.code, member: body.member })).answer;
    if (answer.peek() === sending) answer.value = held ? { squares: held, saved: true } : null;
  }
}

let typing: number | undefined;

function sendNameSoon(): void {
  clearTimeout(typing);
  typing = setTimeout(() => {
    const [given, question] = [answer.peek(), state.peek()?.question];
    if (given && question && !question.reveal) send(given.squares).catch(complain);
  }, 250);
}

function StudentQuestion(): JSX.Element | null {
  const { question, frame } = state.value ?? {};
  const given = question?.reveal && answer.value?.saved && answer.value.squares;
  const marking = useAnswer<{ right: boolean }>(
    "reveal",
    given ? { ...search.value, step: question.step, kind: question.kind, squares: given } : null,
  );
  if (!question || !frame) return null;
  const { reveal } = question;
  const { squares = [], saved } = answer.value ?? {};
  const status = !answer.value ? "unanswered" : saved ? "saved" : "sending";
  return (
    <QuestionStage
      question={question}
      frame={frame}
      picks={squares}
      onTap={reveal
        ? undefined
        : (square) => send(toggled(question, squares, square)).catch(complain)}
      truth={reveal?.truth}
      heat={reveal?.heat}
      marking={marking}
    >
      {reveal ? <Figures reveal={reveal} /> : (
        <>
          <div class="row">
            <Button
              says="question.none"
              pressed={!!answer.value && !squares.length}
              does={() => send([])}
            />
            <span id="saved" role="status">{t(`question.${status}`)}</span>
          </div>
          <div onInput={sendNameSoon}>
            <Field says="question.name" text={name} size={14} maxLength={40} />
          </div>
        </>
      )}
    </QuestionStage>
  );
}
