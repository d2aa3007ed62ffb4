// The theme and the presenter mode, both of which are attributes that page.css reads.

import { effect, signal } from "@preact/signals";
import { browserStorage } from "../core/storage.ts";

const root = document.documentElement;
const THEME = "queenstep.theme";

/** "light", "dark", or "system". */
export const theme = signal(browserStorage.getItem(THEME) || "system");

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
    browserStorage.setItem(THEME, theme.value);
  });
}

export function togglePresenting(): void {
  // Where there is no full screen, as on an iPhone, the larger layout still applies.
  if (root.toggleAttribute("data-presenting")) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) root.removeAttribute("data-presenting");
});
