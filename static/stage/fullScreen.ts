// One part of the page can take the whole screen, in presenter mode or out of it.

import { signal } from "@preact/signals";

export const fillsScreen = signal(false);

const root = document.documentElement;

export function enterFullScreen(): void {
  fillsScreen.value = true;
  // It is the page that goes full screen, so that the player's controls and dialogs still show.
  // Where there is no full screen, as on an iPhone, the part fills the window.
  if (!document.fullscreenElement) root.requestFullscreen?.().catch(() => {});
}

export function leaveFullScreen(): void {
  if (!fillsScreen.peek()) return;
  fillsScreen.value = false;
  if (document.fullscreenElement && !root.hasAttribute("data-presenting")) {
    document.exitFullscreen();
  }
}

// This waits a frame, so that presenter mode finds the part still open and takes Esc as meant for it.
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) requestAnimationFrame(leaveFullScreen);
});
