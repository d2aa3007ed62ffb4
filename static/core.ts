// The first view's modules, for those that load on demand. With all of them importing from here,
// the bundler keeps the first view in one file, which compresses better than many.

export * from "./board/Board.tsx";
export * from "./board/palette.ts";
export * from "./board/Picture.tsx";
export * from "./board/shapes.ts";
export * from "./core/address.ts";
export * from "./core/boot.ts";
export * from "./core/keys.ts";
export * from "./core/lazy.tsx";
export * from "./core/net.ts";
export * from "./core/notices.ts";
export * from "./core/pure.ts";
export * from "./core/share.tsx";
export * from "./core/socket.ts";
export * from "./core/state.ts";
export * from "./core/storage.ts";
export type * from "./core/types.ts";
export * from "./core/words.ts";
export * from "./player/playback.ts";
export * from "./player/player.ts";
export * from "./shell/App.tsx";
export * from "./shell/Header.tsx";
export * from "./shell/look.ts";
export * from "./shell/start.tsx";
export * from "./watch/Narration.tsx";
export * from "./watch/Watch.tsx";
