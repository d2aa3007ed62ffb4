// This page's part in a live class, whether it teaches or follows.

import { batch, signal } from "@preact/signals";
import {
  ask,
  banner,
  classCode,
  complain,
  forgetBoards,
  type Frame,
  grouped,
  listen,
  mode,
  online,
  panel,
  player,
  quiz,
  Refused,
  rival,
  role,
  type Search,
  search,
  solution,
  type Square,
  t,
  takeover,
  toast,
  view,
  work,
} from "../core.ts";
import type { Heat, Question, Truth } from "../parts/Question.tsx";

export interface Reveal {
  truth: Truth;
  heat: Heat;
  none: number;
  answered: number;
  right: number;
}

export interface ClassState extends Search {
  seq: number;
  view: string;
  step: number;
  speed: number;
  mode: string;
  quiz: number;
  rival: string | null;
  work: number;
  solution: number;
  grouped: boolean;
  recall: number;
  ended: boolean;
  frame: Frame;
  total: number | null;
  question: (Question & { id: number; reveal: Reveal | null }) | null;
}

export interface Roll {
  present: number;
  answered: number;
}

export interface Welcome {
  code: string;
  state: ClassState;
  retention_days: number;
  answer?: Square[] | null;
  roll?: Roll;
}

export const state = signal<ClassState | null>(null);

/** States can overtake one another on their way, so only a newer one counts. */
export function receive(next: ClassState): void {
  const known = state.peek();
  if (known && next.seq > known.seq) state.value = next;
}

listen("class:state", receive);

export const isGone = (error: unknown): boolean =>
  error instanceof Refused && error.problem.code === "no_class";

let cleanUps: (() => void)[] = [];

/** Stay in a class through reconnects and sleeps, until `leave`. `start` gives what to undo then. */
export function enter(
  welcome: Welcome,
  credentials: Record<string, string>,
  onReturn: (welcome: Welcome) => void,
  start: () => (() => void)[],
): void {
  stop();
  state.value = welcome.state;
  const rejoin = () =>
    ask<Welcome>("class:join", credentials).then((again) => {
      receive(again.state);
      onReturn(again);
    }, (error) => {
      if (isGone(error)) leave();
      else retry = setTimeout(rejoin, 3000);
      complain(error);
    });
  let retry: number | undefined;
  let wasOnline = true;
  const waking = () => document.hidden || rejoin();
  document.addEventListener("visibilitychange", waking);
  cleanUps = [
    online.subscribe((is) => {
      if (is && !wasOnline) rejoin();
      wasOnline = is;
    }),
    () => document.removeEventListener("visibilitychange", waking),
    () => clearTimeout(retry),
    ...start(),
    state.subscribe((now) => now?.ended && leaveEnded()),
  ];
}

function stop(): void {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
}

export function leave(): void {
  stop();
  batch(() => {
    state.value =
      role.value =
      banner.value =
      takeover.value =
      classCode.value =
        null;
  });
  ask("class:leave", {}).catch(complain);
}

export function leaveEnded(): void {
  leave();
  toast.value = () => t("error.class_ended");
}

/** Put the class's screen on this one. */
export function show(now: ClassState): void {
  const { n, algo, given, seed } = now;
  batch(() => {
    if (n !== search.peek().n) forgetBoards();
    view.value = now.view;
    mode.value = now.mode;
    quiz.value = now.quiz;
    rival.value = now.rival;
    work.value = now.work;
    solution.value = now.solution;
    grouped.value = now.grouped;
    player.follow({ n, algo, given, seed }, now.frame, now.total);
    // An open panel needs more than the one frame that the state holds.
    if (panel.peek() && now.view === "watch") player.go("steps", now.step);
  });
}
