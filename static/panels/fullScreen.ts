import { fillsScreen, leaveFullScreen } from "../kit.ts";

export function enterFullScreen(): void {
  fillsScreen.value = true;
  // It is the page that goes full screen, so that the player's controls and dialogs still show.
  // Where there is no full screen, as on an iPhone, the part fills the window.
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
}

// This waits a frame, so that presenter mode finds the part still open and takes Esc as meant for it.
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) requestAnimationFrame(leaveFullScreen);
});
