import { effect } from "@preact/signals";
import { keepAddress } from "./core/address.ts";
import { socketTransport } from "./core/socket.ts";
import {
  algo,
  ask,
  boot,
  complain,
  load,
  online,
  onPlayer,
  openOptions,
  player,
  reach,
  tabStorage,
  TEACHING,
} from "./core.ts";
import type { Kind, Reach } from "./core.ts";
import { App, askQuestion, openJumps } from "./shell/App.tsx";
import { togglePresenting } from "./shell/look.ts";
import { Bare, start } from "./shell/start.tsx";

const skipping = (kind: Kind) => (event: KeyboardEvent) =>
  onPlayer() && (algo.peek().backtracks || kind === "solutions") &&
  player.skip(kind, event.shiftKey ? -1 : 1);

if (boot.shell === "embed") {
  start(socketTransport(), <Bare />);
} else {
  start(socketTransport(), <App />, {
    p: skipping("placements"),
    b: skipping("backtracks"),
    d: skipping("dead_ends"),
    s: skipping("solutions"),
    j: () => onPlayer() && openJumps(),
    q: askQuestion,
    f: togglePresenting,
    "?": openOptions,
  });
  effect(() => {
    // The server may have come back with or without --lan.
    if (online.value) ask<Reach>("reach", {}).then((now) => reach.value = now, complain);
  });
  if (boot.shell === "join" || boot.link.code || tabStorage.getItem(TEACHING)) {
    load(() => import("./classroom/arrive.ts")).then((module) => module.arrive()).catch(complain);
  }
}
keepAddress();
