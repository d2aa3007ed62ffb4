// One part of the page can take the whole screen, in presenter mode or out of it.

import { signal } from "@preact/signals";

export const fillsScreen = signal(false);

export function leaveFullScreen(): void {
  if (!fillsScreen.peek()) return;
  fillsScreen.value = false;
  if (document.fullscreenElement && !document.documentElement.hasAttribute("data-presenting")) {
    document.exitFullscreen();
  }
}
