import { effect } from "@preact/signals";
import { boot } from "./core/boot.ts";
import { ask, online } from "./core/net.ts";
import { complain } from "./core/notices.ts";
import { socketTransport } from "./core/socket.ts";
import { tabStorage } from "./core/storage.ts";
import { keepAddress } from "./screen/address.ts";
import { load } from "./screen/lazy.tsx";
import { joining, TEACHING } from "./screen/slots.ts";
import { App, SHORTCUTS } from "./shell/App.tsx";
import { Bare } from "./shell/Bare.tsx";
import { start } from "./shell/start.tsx";
import { reach } from "./stage/lasting.ts";

if (boot.shell === "embed") {
  start(socketTransport(), <Bare />);
} else {
  start(socketTransport(), <App />, SHORTCUTS);
  let connections = 0;
  effect(() => {
    // The server may have come back with or without --lan.
    if (online.value && connections++) ask("reach", {}).then((now) => reach.value = now, complain);
  });
  joining.value = boot.shell === "join";
  if (joining.value || boot.link.code || boot.link.homework || tabStorage.get(TEACHING)) {
    load(() => import("./classroom/arrive.ts")).then((module) => module.arrive()).catch(complain);
  }
}
keepAddress();
