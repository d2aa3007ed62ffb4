// The layers that come with the first view, for the modules that load on demand. When all of those
// import from here, the bundler keeps these in one file, which compresses better than many.

export * from "./board/Board.tsx";
export * from "./board/palette.ts";
export * from "./board/Picture.tsx";
export * from "./board/shapes.ts";
export * from "./core/boot.ts";
export * from "./core/clock.ts";
export * from "./core/focus.ts";
export * from "./core/net.ts";
export * from "./core/notices.ts";
export * from "./core/pure.ts";
export * from "./core/storage.ts";
export * from "./core/words.ts";
export * from "./player/playback.ts";
export * from "./player/player.ts";
export * from "./screen/actions.ts";
export * from "./screen/current.ts";
export * from "./screen/look.ts";
export * from "./screen/remote.ts";
export * from "./screen/screen.ts";
export * from "./screen/slots.ts";
export * from "./screen/lazy.tsx";
export * from "./stage/AlgoSelect.tsx";
export * from "./stage/Controls.tsx";
export * from "./stage/fullScreen.ts";
export * from "./stage/lasting.ts";
export * from "./stage/Narration.tsx";
export * from "./stage/Problems.tsx";
export * from "./stage/Progress.tsx";
export * from "./stage/share.tsx";
export * from "./stage/Story.tsx";
