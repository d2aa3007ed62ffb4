import { useLayoutEffect, useState } from "preact/hooks";

type Box = { current: HTMLElement | null };
type Span = [start: number, end: number];

/** Scroll one box, and never the page, by as little as will show a span of it, and one across. */
export function reveal(box: HTMLElement, [top, bottom]: Span, across?: Span): void {
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = box;
  box.scrollTo(
    across ? Math.min(across[0], Math.max(scrollLeft, across[1] - clientWidth)) : scrollLeft,
    Math.min(top, Math.max(scrollTop, bottom - clientHeight)),
  );
}

/** The span of a box's content from one element to another, with some room to spare. */
export function spanOf(box: HTMLElement, first: Element, last = first, spare = 0): Span {
  const start = box.getBoundingClientRect().top - box.scrollTop;
  return [
    first.getBoundingClientRect().top - start - spare,
    last.getBoundingClientRect().bottom - start + spare,
  ];
}

/** The size of a box's content and of its font, in pixels. */
export function useRoom(box: Box): { width: number; height: number; font: number } {
  const [room, setRoom] = useState({ width: 0, height: 0, font: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect: { width, height } }]) =>
      setRoom({ width, height, font: parseFloat(getComputedStyle(target).fontSize) })
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return room;
}
