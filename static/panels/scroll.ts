/** Scroll one box, and never the page, so that a span within it shows. */
export function reveal(box: HTMLElement, top: number, bottom: number): void {
  const { scrollTop, clientHeight } = box;
  if (top < scrollTop || bottom > scrollTop + clientHeight) {
    box.scrollTop = (top + bottom - clientHeight) / 2;
  }
}
