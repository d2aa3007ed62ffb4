import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { lang, t, THEMED } from "../../kit.ts";
import { reveal, useRoom } from "../scroll.ts";
import { moved } from "./cursor.ts";
import type { Drawing, Room, Spot } from "./drawing.ts";
import type { Grown } from "./grown.ts";
import { describe, elementId, TreePicture } from "./TreePicture.tsx";

/** The font size, in pixels, at which a drawing's unit is one pixel. */
const PLAIN_FONT = 14;

interface Props {
  grown: Grown;
  draw(size: Omit<Room, "n">): Drawing;
  step?: number;
  view: "calls" | "whole";
  title: string;
  onGo(step: number): void;
}

/** The drawing, worked by pointer or keys, and the words for the node that is in question. */
export function Explorable({ grown, draw, step, view, title, onGo }: Props): JSX.Element {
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

  // A pointer's press puts no cursor down, which would scroll the tree from under it.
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
    const from = cursor ?? newest ?? spots[0];
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = moved(spots, from, event.key);
    if (next) setIds([elementId(next.grown)]);
    else if (event.key === "Enter") go(from);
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
        aria-label={title}
        aria-activedescendant={cursor && elementId(cursor.grown)}
        data-step={step}
        data-view={view}
        onFocus={() => box.current!.matches(":focus-visible") && setIds([""])}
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
          ? describe(told.grown, told === newest)
          : t(spots.some(({ isFolded }) => isFolded) ? "tree.key_folded" : "tree.key")}
      </p>
    </>
  );
}
