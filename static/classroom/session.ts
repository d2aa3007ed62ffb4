// This page's part in a live class, whether it teaches or follows.

import { batch, signal } from "@preact/signals";
import type { ClassState, Welcome } from "../core/types.ts";
import {
  ask,
  attendClass,
  classIsAsked,
  complain,
  display,
  followClass,
  listen,
  online,
  panelIsOpen,
  player,
  Refused,
  role,
  t,
  takeover,
  toast,
} from "../kit.ts";
import type { Keyed } from "./owned.ts";

/** What starting a class and joining one both answer with. */
export type Entered = Omit<Welcome, "answer">;

export const state = signal<ClassState | null>(null);

/** States can overtake one another on their way, so only a newer one counts. */
export function receive(next: ClassState): void {
  const known = state.peek();
  // During a school's upgrade, a state can come from a worker that does not know every field.
  if (known && next.seq > known.seq) state.value = { ...known, ...next };
}

listen("class:state", receive);
state.subscribe((now) => classIsAsked.value = !!now?.question);

/** The class is not there, or has been given another key. */
export const isGone = (error: unknown): boolean =>
  error instanceof Refused && ["no_class", "not_teacher"].includes(error.problem.code);

let cleanUps: (() => void)[] = [];

/** Stay in a class through reconnects and sleeps, until `leave`. `start` gives what to undo then. */
export function enter(
  welcome: Entered,
  credentials: Keyed | { code: string; member: string },
  onReturn: (welcome: Welcome) => void,
  start: () => (() => void)[],
): void {
  stop();
  state.value = welcome.state;
  const rejoin = () =>
    ask("class:join", credentials).then((again) => {
      receive(again.state);
      onReturn(again);
    }, (error) => {
      if (isGone(error)) leave();
      else retry = setTimeout(rejoin, 3000);
      complain(error);
    });
  let retry: ReturnType<typeof setTimeout> | undefined;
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
    state.value = role.value = takeover.value = null;
    display.act(attendClass(null));
  });
  ask("class:leave", {}).catch(complain);
}

export function leaveEnded(): void {
  leave();
  toast.value = () => t("error.class_ended");
}

/** Put the class's screen on this one. */
export function show(now: ClassState): void {
  batch(() => {
    display.act(followClass(now), now);
    // An open panel needs more than the one frame that the state holds.
    if (now.view === "watch" && panelIsOpen.peek()) player.go("steps", now.step);
  });
}
