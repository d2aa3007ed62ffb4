/** The board's colours as exports have them: plain values, which every program understands. */
export const PRINT = {
  light: "#fbf6e9",
  dark: "#e3d8bf",
  shade: "#596070",
  paper: "#ffffff",
  ink: "#1c2330",
  muted: "#555a68",
  cross: "#c2251a",
  accent: "#2447b2",
  plain: "#cdd9ff",
  bad: "#ffd6d1",
  good: "#b5e8c4",
  back: "#ffe2a0",
  success: "#126b38",
};

export type Palette = typeof PRINT;

/** The same on the page, where the dark theme in page.css overrides them. */
export const THEMED = Object.fromEntries(
  Object.entries(PRINT).map(([name, colour]) => [name, `var(--board-${name},${colour})`]),
) as Palette;
