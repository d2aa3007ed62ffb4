// This page's screen and player. Components read the screen here, and change it only by `act`.

import { computed, type ReadonlySignal } from "@preact/signals";
import { boot } from "../core/boot.ts";
import { realClock } from "../core/clock.ts";
import { ask } from "../core/net.ts";
import { clearAlerts } from "../core/notices.ts";
import { Player } from "../player/player.ts";
import type { Action } from "./actions.ts";
import { Display } from "./display.ts";
import { addressOf, essentialsOf, type Screen, searchOf } from "./screen.ts";

export const { algos } = boot;

const first: Screen = { ...boot.link, fragment: location.hash.slice(1) };

export const player = new Player("main", searchOf(first, algos), ask, realClock);
export const display = new Display(first, algos, player);
export const { screen } = display;

/** Each field on its own, so that a component redraws only when one that it reads has changed. */
export const shown = Object.fromEntries(
  Object.keys(first).map((field) => [field, computed(() => screen.value[field as keyof Screen])]),
) as { [F in keyof Screen]: ReadonlySignal<Screen[F]> };

export const search: ReadonlySignal<ReturnType<typeof searchOf>> = player.search;
export const algo = computed(() => algos[shown.algo.value]);
export const essentials = computed(() => essentialsOf(screen.value, algos));

/** Do what the user asked. A notice about the last thing that they did has then served. */
export function act(action: Action): void {
  clearAlerts();
  display.act(action);
}

/** The address of this screen with some changes, for someone who is not in this page's class. */
export function linkTo(action: Action = () => ({})): string {
  const outside = { code: null, homework: null, tasks: [] };
  return addressOf({ ...screen.value, ...outside, ...action(screen.value, algos) }, algos);
}
