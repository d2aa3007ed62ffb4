import { effect } from "@preact/signals";
import { keepAddress } from "./core/address.ts";
import { socketTransport } from "./core/socket.ts";
import {
  ask,
  boot,
  complain,
  load,
  online,
  onPlayer,
  openOptions,
  reach,
  tabStorage,
  TEACHING,
} from "./core.ts";
import type { Reach } from "./core.ts";
import { App, askQuestion, openJumps } from "./shell/App.tsx";
import { togglePresenting } from "./shell/look.ts";
import { Bare, start } from "./shell/start.tsx";

if (boot.shell === "embed") {
  start(socketTransport(), <Bare />);
} else {
  start(socketTransport(), <App />, {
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
