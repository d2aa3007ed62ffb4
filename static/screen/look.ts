// The theme and the presenter mode, both of which are attributes that the styles read.

import { effect, signal } from "@preact/signals";
import { browserStorage } from "../core/storage.ts";
import { closeTopmost } from "./remote.ts";

const root = document.documentElement;

/** "light", "dark", or "system". */
export const theme = signal(browserStorage.get("theme") || "system");

export function keepTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () =>
    root.toggleAttribute(
      "data-dark",
      theme.value === "system" ? system.matches : theme.value === "dark",
    );
  system.addEventListener("change", apply);
  effect(() => {
    apply();
    browserStorage.set("theme", theme.value);
  });
}

const isPresenting = () => root.hasAttribute("data-presenting");

/** A request uses up the key or click that allowed it, so a second would be refused. */
let filling: Promise<unknown> | undefined;
let hearsEscape = false;

function fillScreen(): void {
  if (!isPresenting() || document.fullscreenElement || filling) return;
  // Where there is no full screen, as on an iPhone, the larger layout still applies.
  filling = root.requestFullscreen?.().catch(() => {}).then(() => filling = undefined);
  // Where the browser allows it, Esc then comes to the page and does not end the full screen.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  keyboard?.lock(["Escape"]).then(() => hearsEscape = true, () => {});
}

export function stopPresenting(): void {
  root.removeAttribute("data-presenting");
  if (document.fullscreenElement === root) document.exitFullscreen();
}

export function togglePresenting(): void {
  if (isPresenting()) return stopPresenting();
  root.setAttribute("data-presenting", "");
  fillScreen();
  // A control with the focus would hold the header down over the board.
  document.querySelector<HTMLElement>("header :focus")?.blur();
}

// Other browsers keep Esc for themselves, and the page hears only that the full screen has ended.
// If something was open, that was what Esc was for, and the next key or click fills the screen again.
document.addEventListener("fullscreenchange", () => {
  if (document.fullscreenElement || !isPresenting()) return;
  if (hearsEscape || !closeTopmost()) stopPresenting();
});
addEventListener("click", fillScreen);
addEventListener("keyup", ({ key }) => key !== "Escape" && fillScreen());
