import { io } from "socket.io-client";
import { online, type Transport, whenOnline } from "./net.ts";
import { away } from "./notices.ts";
import { unpackJson } from "./unpack.ts";

/** How often the link may drop under one request, which may itself be the cause. */
const MOST_TRIES = 3;

const LINK_LOST = {
  error: { code: "link_lost", message: "The link was lost.", values: { times: MOST_TRIES } },
};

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

  // A long answer comes deflated and in parts, under its request's ticket, and then an empty acknowledgement.
  // Sent whole over a slow link, it would hold up the pings until the link was taken for dead.
  const parts = new Map<number, string[]>();
  let tickets = 0;
  socket.on("part", (ticket: number, text: string, confirm: () => void) => {
    parts.get(ticket)?.push(text);
    confirm();
  });

  async function sendOnce(name: string, body: object) {
    const ticket = tickets++, received: string[] = [];
    parts.set(ticket, received);
    try {
      return await socket.emitWithAck(name, body, ticket) ?? await unpackJson(received.join(""));
    } finally {
      parts.delete(ticket);
    }
  }

  return {
    async send(name, body) {
      // The server knows a repeat by this secret, and answers it with the class already made.
      const sent = name === "class:create" ? { ...body, attempt: secret() } : body;
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        await whenOnline();
        try {
          return await sendOnce(name, sent);
        } catch {
          // The connection dropped before the answer came, so ask again.
        }
      }
      return LINK_LOST;
    },
    on: (name, listener) => socket.on(name, listener as (message: unknown) => void),
  };
}

function secret(): string {
  return crypto.getRandomValues(new Uint32Array(6)).join("-");
}
