import { useRef } from "preact/hooks";
import type { Tree } from "../../core/types.ts";
import { FRAME_RATE, type Player } from "../../kit.ts";
import { useLatest } from "../../parts/answers.ts";

// In steps. Until the first move a short span will do, which keeps the first view small.
const USUAL = { behind: 60, ahead: 200, margin: 40 };
const FIRST = { behind: 4, ahead: 8, margin: 0 };
/** Fast play shows only some steps, so each is asked for alone. */
const SAMPLE = { behind: 0, ahead: 0, margin: 0 };

/** A part of the tree near the player's step. It asks for the next before the player leaves it. */
export function useTree(player: Player, lane: string): Tree | undefined {
  const step = player.frame.value?.step ?? player.asked;
  const isSampling = player.playing.value && player.rate.value > FRAME_RATE;
  const { behind, ahead, margin } = isSampling ? SAMPLE : step === player.asked ? FIRST : USUAL;
  const end = player.total.peek() ?? Infinity;
  const holds = (part: Pick<Tree, "first" | "last"> | undefined, spare: number) =>
    !!part && part.first <= Math.max(0, step - spare) && part.last >= Math.min(end, step + spare);

  const asked = useRef<Pick<Tree, "first" | "last">>(undefined);
  const kept = useRef<Tree>(undefined);
  if (!holds(kept.current, margin) && !holds(asked.current, margin)) {
    asked.current = { first: Math.max(0, step - behind), last: step + ahead };
  }
  const { first, last } = asked.current!;
  const body = { ...player.search.value, after: first, count: last - first, lane };
  const latest = useLatest("tree", body, player.ask);
  if (holds(latest, 0) || !holds(kept.current, 0)) kept.current = latest;
  return kept.current;
}
