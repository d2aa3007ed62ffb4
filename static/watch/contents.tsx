// What Watch's panels hold: each panel, given the page's own player.

import type { ComponentType } from "preact";
import { act, chooseListing, lazy, linkTo, player, search, shown } from "../kit.ts";
import { Code } from "../panels/Code.tsx";
import { Tree } from "../panels/Tree.tsx";

/** Up to this N, a tree that has the side of the screen to itself opens whole. */
const SMALL_N = 8;

export const CONTENTS: Record<string, ComponentType<{ alone?: boolean }>> = {
  code: () => (
    <Code
      player={player}
      language={shown.listing.value}
      onChoose={(language) => act(chooseListing(language))}
    />
  ),
  tree: ({ alone }) => (
    <Tree player={player} opensAs={alone && search.value.n <= SMALL_N ? "whole" : "calls"} />
  ),
  // The log is in no first view, so it is fetched apart.
  log: lazy(async () => {
    const { Log } = await import("../panels/Log.tsx");
    return { default: () => <Log player={player} linkTo={(step) => linkTo(() => ({ step }))} /> };
  }),
};
