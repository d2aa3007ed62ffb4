// The tree as far as it has grown at one step. Whatever has a later step is left out here, so
// nothing that is drawn from this can give it away.

import type { Below, Say, Square, Tree, TreeCall, TreeNode } from "../../core/types.ts";

export type Outcome = TreeNode["history"][number][1];

export interface GrownNode {
  node: TreeNode;
  outcome: Outcome;
  /** The step at which it was first tried, and the latest at which its outcome changed. */
  tried?: number;
  changed: number;
  why?: Say;
  below?: Below;
  /** What its square's row and column count from, where they are named. */
  origin: number;
  call: GrownCall;
  calls: GrownCall[];
}

export interface GrownCall {
  call: TreeCall;
  state: "waiting" | "running" | "returned" | "past";
  parent?: GrownNode;
  nodes: GrownNode[];
}

export interface Grown {
  /** Parents come first. */
  calls: GrownCall[];
  /** The node that the search dealt with last. */
  newest?: GrownNode;
}

/** `ghost` is the square on which the board shows a queen on trial, or one just lifted. */
export function grownAt(
  { calls, reasons }: Tree,
  step: number,
  origin: number,
  ghost?: Square,
): Grown {
  const grown: Grown = { calls: [] };
  const byId = new Map<number | null, GrownNode>();
  for (const call of calls) {
    if (call.opened > step) continue;
    const closed = call.closed ?? Infinity;
    const state = closed > step ? "waiting" : closed === step ? "returned" : "past";
    const shown: GrownCall = { call, state, parent: byId.get(call.parent), nodes: [] };
    shown.parent?.calls.push(shown);
    grown.calls.push(shown);
    for (const node of call.nodes) {
      const known = node.history.filter(([at]) => at <= step);
      if (!known.length) continue;
      const [changed, outcome] = known.at(-1)!;
      const tried = known.find(([, was]) => was !== "untried")?.[0];
      const explained = outcome === "pruned" || (node.attacked && tried !== undefined);
      const why = explained ? reasons[node.why ?? -1] : undefined;
      const below = node.below && node.below.step <= step ? node.below : undefined;
      const each: GrownNode = {
        node,
        outcome,
        tried,
        changed,
        why,
        below,
        origin,
        call: shown,
        calls: [],
      };
      shown.nodes.push(each);
      byId.set(node.id, each);
      if (tried !== undefined && isNewer(each, grown.newest)) grown.newest = each;
    }
  }
  const running = grown.calls.findLast(({ state }) => state === "waiting");
  if (running) running.state = "running";
  const onTrial = running?.nodes.find(({ node, outcome }) =>
    outcome === "untried" && ghost && String(node.square) === String(ghost)
  );
  return { ...grown, newest: onTrial ?? grown.newest };
}

/** A step that opens a call may prune several of its squares at once. Those do not count as news. */
function isNewer(one: GrownNode, other?: GrownNode): boolean {
  const isNews = one.outcome !== "pruned" || one.changed > one.call.call.opened;
  return isNews && (!other || one.changed >= other.changed);
}
