import { io } from "socket.io-client";
import { online, type Transport, whenOnline } from "./net.ts";
import { away } from "./notices.ts";

export function socketTransport(): Transport {
  const socket = io({
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    timeout: 5000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });
  socket.on("connect", () => {
    online.value = true;
    away.value = false;
  });
  socket.on("disconnect", () => {
    online.value = false;
    away.value = true;
    if (!socket.active) setTimeout(() => socket.connect(), 2000);
  });
  socket.on("connect_error", (error) => {
    away.value = true;
    // Some school filters leave a WebSocket hanging, which tryAllTransports does not notice.
    if (error.message === "timeout") socket.io.opts.transports = ["polling", "websocket"];
  });
  return {
    async send(name, body) {
      for (;;) {
        await whenOnline();
        try {
          return await socket.emitWithAck(name, body);
        } catch {
          // The connection dropped before the answer came, so ask again.
        }
      }
    },
    on: (name, listener) => socket.on(name, listener as (message: unknown) => void),
  };
}
