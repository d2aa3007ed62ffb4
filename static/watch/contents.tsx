// What Watch's panels hold: each panel, given the page's own player.

import type { ComponentType } from "preact";
import { act, chooseListing, linkTo, player, search, shown } from "../kit.ts";
import { Code } from "../panels/Code.tsx";
import { Log } from "../panels/Log.tsx";
import { Tree } from "../panels/Tree.tsx";

/** Up to this N, a tree that has the side of the screen to itself opens whole. */
const SMALL_N = 8;

export const CONTENTS: Record<string, ComponentType<{ alone: boolean }>> = {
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
  log: () => <Log player={player} linkTo={(step) => linkTo(() => ({ step }))} />,
};
