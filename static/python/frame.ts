// The script of sandbox.html. The workers that it starts inherit its policy, which allows no
// request, and its opaque origin, which has no storage. It runs no Python itself.

import type { Parts, ToFrame, ToWorker } from "./messages.ts";

let parts: Parts;
let script: string;

function obey({ source, data, ports }: MessageEvent<ToFrame>): void {
  if (source !== parent) return;
  if ("parts" in data) {
    parts = data.parts;
    script = URL.createObjectURL(new Blob([parts.worker], { type: "text/javascript" }));
    ports.forEach((pulse) => pulse.onmessage = () => pulse.postMessage(null));
    return;
  }
  const [talk, leash] = ports;
  const worker = new Worker(script);
  worker.postMessage({ parts, role: data.role } satisfies ToWorker, [talk]);
  leash.onmessage = () => (worker.terminate(), leash.close());
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    leash.postMessage(event.message);
  };
}

// Framed without `sandbox` by another site, this would run that site's script in our origin.
if (origin === "null") addEventListener("message", obey);
