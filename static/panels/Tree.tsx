// The tree panel: a menu, one of two views of the tree, and a few words about it.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  enterFullScreen,
  fillsScreen,
  lang,
  leaveFullScreen,
  type Player,
  Progress,
  prose,
  t,
  THEMED,
} from "../kit.ts";
import { Menu } from "./Menu.tsx";
import { reveal, useRoom } from "./scroll.ts";
import { moved } from "./tree/cursor.ts";
import type { Drawing, Room, Spot } from "./tree/drawing.ts";
import { type Grown, grownAt } from "./tree/grown.ts";
import { Key } from "./tree/Key.tsx";
import { openCalls } from "./tree/openCalls.ts";
import { describe, elementId, TreePicture } from "./tree/TreePicture.tsx";
import { useTree } from "./tree/useTree.ts";
import { wholeTree } from "./tree/wholeTree.ts";

type View = "calls" | "whole";

/** The font size, in pixels, at which a drawing's unit is one pixel. */
const PLAIN_FONT = 14;
const SAVED = { calls: { width: 720, height: 720 }, whole: { width: 1400, height: 700 } };

export function Tree(
  { player, opensAs = "calls" }: { player: Player; opensAs?: View },
): JSX.Element {
  const [chosen, choose] = useState<View>();
  useLayoutEffect(() => leaveFullScreen, []);
  // The search is the key, so that no part of one search's tree stands in for another's.
  return (
    <TreeOfSearch
      key={JSON.stringify(player.search.value)}
      player={player}
      view={chosen ?? opensAs}
      onChoose={choose}
    />
  );
}

function TreeOfSearch(
  { player, view, onChoose }: { player: Player; view: View; onChoose(view: View): void },
): JSX.Element {
  const lane = `${player.lane}-tree`;
  const tree = useTree(player, lane);
  const frame = player.frame.value;
  const step = Math.min(frame?.step ?? player.asked, tree?.last ?? Infinity);
  const grown = useMemo((): Grown => tree ? grownAt(tree, step) : { calls: [] }, [tree, step]);
  const { n, given } = player.search.value;
  const draw = (size: Omit<Room, "n">) =>
    view === "calls"
      ? openCalls(grown, { ...size, n })
      : wholeTree(grown, { ...size, n: n - given.length }, !!tree?.whole);

  const saved = tree?.pruning?.saved.findLast(([at]) => at <= step)?.[1];
  const pruning = saved ? t("pruning.saved", { saved, boards: tree!.pruning!.boards }) : "";
  const saveAs = (type: string) => async () => {
    const { save } = await import("./tree/save.tsx");
    const caption = `${t("tree.at_step", { step })} ${pruning}`;
    await save(draw(SAVED[view]), caption, `queenstep-tree-n${n}-step${step}.${type}`);
  };
  const isFull = fillsScreen.value;
  const other = view === "calls" ? "whole" : "calls";
  return (
    <div class={isFull ? "tree-panel full" : "tree-panel"}>
      <div class="bar">
        <Menu
          title={t(`tree.${view}`)}
          items={{
            [`tree.${other}`]: () => onChoose(other),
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
        onGo={(to) => player.jump("steps", to)}
      />
      {pruning && !grown.newest && <Key />}
      <p id="pruning">{pruning}</p>
    </div>
  );
}

interface ExplorableProps {
  grown: Grown;
  draw(size: Omit<Room, "n">): Drawing;
  step?: number;
  view: View;
  onGo(step: number): void;
}

/** The drawing, worked by pointer or keys, and the words for the node that is in question. */
function Explorable({ grown, draw, step, view, onGo }: ExplorableProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height, font } = useRoom(box);
  const scale = font / PLAIN_FONT;
  const drawing = useMemo(() => draw({ width: width / scale, height: height / scale }), [
    grown,
    view,
    width,
    height,
    font,
    lang.value,
  ]);
  const { spots } = drawing;

  const [[cursorId, pointedId], setIds] = useState<[cursor?: string, pointed?: string]>([]);
  const spotOf = (id?: string) =>
    id ? spots.find((spot) => elementId(spot.grown) === id) : undefined;
  const newest = spots.find((spot) => spot.grown === grown.newest);
  const cursor = cursorId === undefined ? undefined : spotOf(cursorId) ?? newest ?? spots[0];
  const told = spotOf(pointedId) ?? cursor ?? newest;

  useLayoutEffect(() => {
    const [top, bottom] = cursor ? [cursor.y - 20, cursor.y + 40] : drawing.busy;
    const x = (cursor ?? newest)?.x ?? drawing.width / 2;
    reveal(box.current!, [scale * top, scale * bottom], [scale * (x - 30), scale * (x + 30)]);
  }, [drawing, cursor]);

  const go = (spot?: Spot) => spot?.grown.tried !== undefined && onGo(spot.grown.tried);
  const under = ({ target }: Event) => (target as Element).closest("[data-outcome]")?.id;
  const press = (event: KeyboardEvent) => {
    if (!cursor || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = moved(spots, cursor, event.key);
    if (next) setIds([elementId(next.grown)]);
    else if (event.key === "Enter") go(cursor);
    else return;
    event.preventDefault();
  };
  const click = (event: MouseEvent) => {
    box.current!.blur(); // after a click the arrows go on stepping
    // The second half of a double click would land on another tree.
    if (event.detail < 2) go(spotOf(under(event)));
  };
  return (
    <>
      <div
        id="tree"
        ref={box}
        role="tree"
        tabindex={0}
        aria-label={t(`tree.${view}`)}
        aria-activedescendant={cursor && elementId(cursor.grown)}
        data-step={step}
        data-view={view}
        onFocus={() => setIds([""])}
        onBlur={() => setIds([])}
        onKeyDown={press}
        onClick={click}
        onPointerOver={(event) => setIds([cursorId, under(event)])}
        onPointerLeave={() => setIds([cursorId])}
      >
        {width > 0 && (
          <svg
            key={lang.value}
            role="none"
            width={scale * drawing.width}
            height={scale * drawing.height}
            viewBox={`0 0 ${drawing.width} ${drawing.height}`}
          >
            <TreePicture
              drawing={drawing}
              palette={THEMED}
              newest={grown.newest}
              cursor={cursor?.grown}
            />
          </svg>
        )}
      </div>
      <p id="told">
        {told
          ? describe(told.grown)
          : t(spots.some(({ isFolded }) => isFolded) ? "tree.key_folded" : "tree.key")}
      </p>
    </>
  );
}
