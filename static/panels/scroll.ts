/** Scroll one box, and never the page, so that a span within it shows. */
export function reveal(box: HTMLElement, top: number, bottom: number): void {
  const { scrollTop, clientHeight } = box;
  if (top < scrollTop || bottom > scrollTop + clientHeight) {
    box.scrollTop = (top + bottom - clientHeight) / 2;
  }
}

/** The current line of a list, with one line on either side. */
export function revealCurrent(box: HTMLElement): void {
  const line = box.querySelector<HTMLElement>("[aria-current]");
  if (line) reveal(box, line.offsetTop - line.offsetHeight, line.offsetTop + 2 * line.offsetHeight);
}
