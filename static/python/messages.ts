// What the page, the frame and the workers say to each other.

/** The runtime, unzipped. The build names these parts in python.json. */
export type Parts = Record<"worker" | "wasm" | "stdlib" | "packages" | "app", ArrayBuffer>;

/** A worker either runs one student's program, or answers requests and runs none. */
export type Role = "program" | "api";

/**
 * To the frame. First come the parts, with a port on which the frame echoes to show that it lives.
 * Then comes an order for each worker, with two ports. The page talks to the worker on the first.
 * A message on the second ends the worker, or says that it has died.
 */
export type ToFrame = { parts: Parts } | { role: Role };

export interface ToWorker {
  parts: Parts;
  role: Role;
}

/** A worker says this when it can take a task: once it has started, and after each task. */
export const IDLE = 0;

/** The longest text that a program's worker passes on. */
export const LONGEST_PIECE = 4_000_000;
