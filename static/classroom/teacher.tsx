import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import {
  ask,
  banner,
  complain,
  listen,
  openClass,
  place,
  player,
  reach,
  role,
  search,
  t,
  tabStorage,
  takeover,
  TEACHING,
} from "../core.ts";
import { Button } from "../parts/controls.tsx";
import { type Keyed, ownClasses } from "./keys.ts";
import { AskedQuestion } from "./AskedQuestion.tsx";
import {
  type ClassState,
  enter,
  receive,
  type Roll,
  show,
  state,
  type Welcome,
} from "./session.ts";

const LEAST_GAP_MS = 80; // between the steps sent during play

export const teaching = signal<Keyed & { days: number; since: number } | null>(null);
export const roll = signal<Roll>({ present: 0, answered: 0 });
listen<Roll>("class:roll", (now) => roll.value = now);

const screen = computed(() => ({
  algo: search.value.algo,
  ...place.value,
  playing: player.playing.value,
  speed: player.speed.value,
}));

export const reachesPhones = computed(() => ["network", "public"].includes(reach.value!.scope));

/** This page's commands on their way, and the last state that it made or has shown. */
const unanswered = signal(0);
let ownSeq = 0;

export async function command(name: string, more: object = {}): Promise<void> {
  const { code, key } = teaching.peek()!;
  unanswered.value++;
  try {
    const answer = await ask<{ state: ClassState }>(`class:${name}`, { code, key, ...more });
    ownSeq = Math.max(ownSeq, answer.state.seq);
    receive(answer.state);
  } finally {
    unanswered.value--;
  }
}

export async function askClass(kind?: string): Promise<void> {
  await command("set", screen.peek());
  await command("ask", { kind });
}

export async function startClass(): Promise<void> {
  player.pause();
  const welcome = await ask<Welcome & { key: string }>("class:create", screen.peek());
  const own = { code: welcome.code, key: welcome.key };
  ownClasses.value = [own, ...ownClasses.value];
  teach(own, welcome);
}

/** With `asLeft` the page goes to where the class is; otherwise the class comes to the page. */
export async function resumeClass(own: Keyed, asLeft: boolean): Promise<void> {
  const welcome = await ask<Welcome>("class:join", own);
  if (welcome.state.ended) return tabStorage.removeItem(TEACHING);
  if (asLeft) {
    show(welcome.state);
    player.go("steps", welcome.state.step);
  }
  teach(own, welcome);
}

function teach(own: Keyed, welcome: Welcome): void {
  const count = ({ roll: now }: Welcome) => roll.value = now ?? { present: 0, answered: 0 };
  count(welcome);
  ownSeq = welcome.state.seq;
  enter(welcome, own, count, () => {
    teaching.value = { ...own, days: welcome.retention_days, since: Date.now() };
    tabStorage.setItem(TEACHING, own.code);
    role.value = "teacher";
    banner.value = TeacherBar;
    const isAsking = computed(() => !!state.value?.question);
    return [
      steer(),
      effect(() => void (takeover.value = isAsking.value ? TeacherQuestion : null)),
      () => tabStorage.removeItem(TEACHING),
      () => teaching.value = null,
    ];
  });
}

/** Keeps the class on this screen, one request at a time; and this screen on a second tab's moves. */
function steer(): () => void {
  let [sent, busy, stopped] = ["", false, false];
  const pump = async () => {
    if (busy) return;
    busy = true;
    while (!stopped && sent !== JSON.stringify(screen.peek())) {
      const now = screen.peek();
      let gap = now.playing || now.view === "compare" ? LEAST_GAP_MS : 0;
      await command("set", now).then(() => sent = JSON.stringify(now), (error) => {
        complain(error);
        gap = 2000;
      });
      if (gap) await new Promise((resolve) => setTimeout(resolve, gap));
    }
    busy = false;
  };
  const stopSteering = screen.subscribe(pump);
  const stopFollowing = effect(() => {
    const now = state.value;
    if (!now || unanswered.value || now.seq <= ownSeq) return;
    ownSeq = now.seq;
    untracked(() => {
      show(now);
      sent = JSON.stringify(screen.peek());
    });
  });
  return () => {
    stopped = true;
    stopSteering();
    stopFollowing();
  };
}

function TeacherBar(): JSX.Element {
  return (
    <aside class="banner">
      <span>
        {t("class.code")} <b class="class-code">{teaching.value?.code}</b>
      </span>
      <span id="present" role="status">{t("class.present", { count: roll.value.present })}</span>
      {!reachesPhones.value && <Button says="class.unreachable" primary does={openClass} />}
      <Button says="class.recall" does={() => command("set", { recall: true })} />
      <Button says="class.manage" does={openClass} />
    </aside>
  );
}

function TeacherQuestion(): JSX.Element | null {
  const { question, frame } = state.value ?? {};
  if (!question || !frame) return null;
  return (
    <AskedQuestion
      question={question}
      frame={frame}
      reveal={question.reveal}
      onReveal={() => command("reveal")}
      onClose={() => command("close")}
      onAskMove={() => command("close").then(() => askClass("move"))}
    >
      {!question.reveal && (
        <p id="answered" role="status" class="tally">{t("question.answered", { ...roll.value })}</p>
      )}
    </AskedQuestion>
  );
}
