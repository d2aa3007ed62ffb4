import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import type { Bodies, Question, Roll } from "../core/types.ts";
import {
  ask,
  complain,
  listen,
  player,
  reach,
  role,
  screen,
  sharedPart,
  t,
  tabStorage,
  takeover,
  TEACHING,
} from "../kit.ts";
import { AskedQuestion } from "./AskedQuestion.tsx";
import { keep, type Keyed } from "./owned.ts";
import { enter, type Entered, receive, show, state } from "./session.ts";

const LEAST_GAP_MS = 80; // between the steps sent during play

export const teaching = signal<Keyed & { days: number; since: number } | null>(null);
export const roll = signal<Roll>({ present: 0, answered: 0 });
listen("class:roll", (now) => roll.value = now);

/** Whether a student's program is on this screen. The class is not taken along to Your code. */
export const digressing = signal(false);

const shared = computed(() => ({
  ...sharedPart(screen.value),
  playing: player.playing.value,
  speed: player.rate.value,
}));

export const reachesPhones = computed(() => ["network", "public"].includes(reach.value!.scope));

/** This page's commands on their way, and the last state that it made or has shown. */
const unanswered = signal(0);
let ownSeq = 0;

type Command = "set" | "ask" | "reveal" | "close" | "end" | "setup";

export async function command<C extends Command>(
  name: C,
  more: Partial<Bodies[`class:${C}`]> = {},
): Promise<void> {
  const { code, key } = teaching.peek()!;
  unanswered.value++;
  try {
    const answer = await ask(`class:${name as Command}`, { code, key, ...more });
    ownSeq = Math.max(ownSeq, answer.state.seq);
    receive(answer.state);
  } finally {
    unanswered.value--;
  }
}

/** This works for any class that the browser has the key to, whether it is being taught or not. */
export async function setUp(own: Keyed, changes: Partial<Bodies["class:setup"]>): Promise<void> {
  if (teaching.peek()?.code === own.code) await command("setup", changes);
  else await ask("class:setup", { ...own, ...changes });
}

/** Takes down whatever lies over the lesson, except its question. */
export function restoreStage(): void {
  takeover.value = teaching.peek() && state.peek()?.question ? TeacherQuestion : null;
}

export function returnToLesson(): void {
  batch(() => {
    show(state.peek()!);
    digressing.value = false;
  });
}

export async function askClass(kind?: Question["kind"]): Promise<void> {
  await command("set", shared.peek());
  await command("ask", { kind });
}

let starting: Promise<void> | undefined;

/** The dialog can be closed and opened again while a start is on its way, which must not make two. */
export function startClass(): Promise<void> {
  return starting ??= create().finally(() => starting = undefined);
}

async function create(): Promise<void> {
  player.pause();
  const welcome = await ask("class:create", shared.peek());
  const own = { code: welcome.code, key: welcome.key };
  keep(own);
  teach(own, welcome);
}

/**
 * With `asLeft` the page goes to where the class is. Otherwise the class comes to the page, unless
 * that would take down its question.
 */
export async function resumeClass(own: Keyed, asLeft: boolean): Promise<void> {
  const welcome = await ask("class:join", own);
  if (welcome.state.ended) return tabStorage.set(TEACHING, null);
  if (asLeft || welcome.state.question) {
    show(welcome.state);
    player.go("steps", welcome.state.step);
  }
  teach(own, welcome);
}

function teach(own: Keyed, welcome: Entered): void {
  const count = ({ roll: now }: Entered) => roll.value = now ?? { present: 0, answered: 0 };
  count(welcome);
  ownSeq = welcome.state.seq;
  digressing.value = false;
  enter(welcome, own, count, () => {
    teaching.value = { ...own, days: welcome.retention_days, since: Date.now() };
    tabStorage.set(TEACHING, own.code);
    role.value = "teacher";
    const isAsking = computed(() => !!state.value?.question);
    return [
      steer(),
      effect(() => void (takeover.value = isAsking.value ? TeacherQuestion : null)),
      // A question from another window is about the lesson's board, which may have another N.
      isAsking.subscribe((is) => is && digressing.peek() && returnToLesson()),
      () => tabStorage.set(TEACHING, null),
      () => teaching.value = null,
      () => digressing.value = false,
    ];
  });
}

/** Keeps the class on this screen, one request at a time; and this screen on a second tab's moves. */
function steer(): () => void {
  let [sent, busy, stopped] = ["", false, false];
  const pump = async () => {
    if (busy) return;
    busy = true;
    while (!stopped && !digressing.peek() && sent !== JSON.stringify(shared.peek())) {
      const now = shared.peek();
      let gap = now.playing || now.view === "compare" ? LEAST_GAP_MS : 0;
      await command("set", now).then(() => sent = JSON.stringify(now), (error) => {
        complain(error);
        gap = 2000;
      });
      if (gap) await new Promise((resolve) => setTimeout(resolve, gap));
    }
    busy = false;
  };
  const stopSteering = effect(() => {
    if (shared.value && !digressing.value) untracked(pump);
  });
  const stopFollowing = effect(() => {
    const now = state.value;
    if (!now || unanswered.value || digressing.value || now.seq <= ownSeq) return;
    ownSeq = now.seq;
    untracked(() => {
      show(now);
      sent = JSON.stringify(shared.peek());
    });
  });
  return () => {
    stopped = true;
    stopSteering();
    stopFollowing();
  };
}

function TeacherQuestion(): JSX.Element | null {
  const { question, frame } = state.value ?? {};
  if (!question || !frame) return null;
  return (
    <AskedQuestion
      question={question}
      frame={frame}
      reveal={question.reveal}
      takesAnswers={!question.reveal}
      onReveal={() => command("reveal")}
      onClose={() => command("close")}
      onAsk={(kind) => command("close").then(() => askClass(kind))}
    >
      {!question.reveal && (
        <p id="answered" role="status" class="tally">{t("question.answered", { ...roll.value })}</p>
      )}
    </AskedQuestion>
  );
}
