// The tree panel: a menu, one of two views of the tree, and a few words about it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  fillsScreen,
  keepFocus,
  leaveFullScreen,
  type Player,
  PRINT,
  Progress,
  prose,
  t,
} from "../kit.ts";
import { enterFullScreen } from "./fullScreen.ts";
import { Menu } from "./Menu.tsx";
import type { Room } from "./tree/drawing.ts";
import { Explorable } from "./tree/Explorable.tsx";
import { type Grown, grownAt } from "./tree/grown.ts";
import { Key } from "./tree/Key.tsx";
import { openCalls } from "./tree/openCalls.ts";
import { TreePicture } from "./tree/TreePicture.tsx";
import { useTree } from "./tree/useTree.ts";
import { wholeTree } from "./tree/wholeTree.ts";

type View = "calls" | "whole";

/** It outlasts the panel, which leaves the stage for each question. */
const chosenView = signal<View | null>(null);

const SAVED = { calls: { width: 720, height: 720 }, whole: { width: 1400, height: 700 } };

interface Props {
  player: Player;
  /** What rows and columns count from, where they are named. */
  origin?: number;
}

export function Tree(
  { player, origin = 1, opensAs = "calls" }: Props & { opensAs?: View },
): JSX.Element {
  useLayoutEffect(() => leaveFullScreen, []);
  // The search is the key, so that no part of one search's tree stands in for another's.
  return (
    <TreeOfSearch
      key={JSON.stringify(player.search.value)}
      player={player}
      origin={origin}
      view={chosenView.value ?? opensAs}
      onChoose={(view) => chosenView.value = view}
    />
  );
}

function TreeOfSearch(
  { player, origin, view, onChoose }: Required<Props> & { view: View; onChoose(view: View): void },
): JSX.Element {
  const lane = `${player.lane}-tree`;
  const tree = useTree(player, lane);
  const frame = player.frame.value;
  const step = Math.min(frame?.step ?? player.asked, tree?.last ?? Infinity);
  const ghost = frame?.step === step ? frame.scene.ghost : undefined;
  const grown = useMemo((): Grown => tree ? grownAt(tree, step, origin, ghost) : { calls: [] }, [
    tree,
    step,
    origin,
    ghost,
  ]);
  const { n, given } = player.search.value;
  const draw = (size: Omit<Room, "n">) =>
    view === "calls"
      ? openCalls(grown, { ...size, n })
      : wholeTree(grown, { ...size, n: n - given.length }, !!tree?.whole);

  const saved = tree?.pruning?.saved.findLast(([at]) => at <= step)?.[1];
  const pruning = saved && n > 1
    ? t("pruning.saved", { saved, boards: tree!.pruning!.boards })
    : "";
  const saveAs = (type: string) => async () => {
    const { save } = await import("./tree/save.tsx");
    const caption = `${t("tree.at_step", { step })} ${pruning}`;
    const drawing = draw(SAVED[view]);
    await save(
      <TreePicture drawing={drawing} palette={PRINT} />,
      drawing,
      caption,
      `queenstep-tree-n${n}-step${step}.${type}`,
    );
  };
  const isFull = fillsScreen.value;
  useLayoutEffect(() => isFull ? () => keepFocus() : undefined, [isFull]);
  // A loop makes no calls, and its rows are the columns that it has open.
  const titleOf = (each: View) =>
    each === "calls" && grown.calls[0]?.call.label === "" ? "tree.path" : `tree.${each}`;
  const other = view === "calls" ? "whole" : "calls";
  return (
    <div class={isFull ? "tree-panel full" : "tree-panel"}>
      <div class="bar">
        <Menu
          title={t(titleOf(view))}
          items={{
            [titleOf(other)]: () => onChoose(other),
            "tree.full_screen": !isFull && (() => (onChoose("whole"), enterFullScreen())),
            "tree.save_svg": !!tree && saveAs("svg"),
            "tree.save_png": !!tree && saveAs("png"),
          }}
        />
        <Progress lane={lane} />
        {isFull && (
          <>
            <p>{frame && prose(frame.scene.say)}</p>
            <button type="button" onClick={leaveFullScreen}>{t("tree.leave_full_screen")}</button>
          </>
        )}
      </div>
      <Explorable
        grown={grown}
        draw={draw}
        step={tree && step >= tree.first ? step : undefined}
        view={view}
        title={t(titleOf(view))}
        onGo={(to) => player.jump("steps", to)}
      />
      {pruning && !grown.newest && <Key />}
      <p id="pruning">{pruning}</p>
    </div>
  );
}
