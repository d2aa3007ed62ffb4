const isUsable = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLElement && element !== document.body &&
  element.getClientRects().length > 0 && !element.matches(":disabled");

/**
 * Call this when the control with the focus is about to go. If nothing else has taken the focus
 * once the page is redrawn, it goes to `wanted`, or else the phone's menu button or the stage.
 */
export function keepFocus(wanted: Element | null = null): void {
  requestAnimationFrame(() => {
    const holder = document.activeElement;
    const isKept = isUsable(holder) && !holder.closest("[data-presenting] header");
    if (isKept || holder instanceof SVGElement) return;
    const menu = wanted?.closest("header")?.querySelector(".menu") ?? null;
    // In presenter mode the header would stay down over the board for as long as it had the focus.
    const choices = wanted?.closest("[data-presenting] header") ? [] : [wanted, menu];
    [...choices, document.querySelector("main")].find(isUsable)?.focus({ preventScroll: true });
  });
}
