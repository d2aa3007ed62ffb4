const isUsable = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLElement && element !== document.body &&
  element.getClientRects().length > 0 && !element.matches(":disabled");

/**
 * Call this when the control with the focus is about to go. If nothing else has taken the focus
 * once the page is redrawn, it goes to `wanted`, or else the phone's menu button or the stage.
 */
export function keepFocus(wanted: Element | null = null): void {
  requestAnimationFrame(() => {
    if (isUsable(document.activeElement) || document.activeElement instanceof SVGElement) return;
    const menu = wanted?.closest("header")?.querySelector(".menu") ?? null;
    [wanted, menu, document.querySelector("main")].find(isUsable)?.focus({ preventScroll: true });
  });
}
