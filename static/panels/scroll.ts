import { useLayoutEffect } from "preact/hooks";

/** Scroll one box, and never the page, so that a span within it shows. */
export function reveal(box: HTMLElement, top: number, bottom: number): void {
  const { scrollTop, clientHeight } = box;
  if (top < scrollTop || bottom > scrollTop + clientHeight) {
    box.scrollTop = (top + bottom - clientHeight) / 2;
  }
}

/** Keeps a list's current line in view, with one on either side, as it moves or the box resizes. */
export function useCurrentInView(box: { current: HTMLElement | null }, changes: unknown[]): void {
  const show = () => {
    const line = box.current?.querySelector<HTMLElement>("[aria-current]");
    if (!line) return;
    reveal(
      box.current!,
      line.offsetTop - line.offsetHeight,
      line.offsetTop + 2 * line.offsetHeight,
    );
  };
  useLayoutEffect(show, changes);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(show);
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
}
