import { signal } from "@preact/signals";
import type { Answers, Bodies, Events, Problem } from "./types.ts";

/** Carries requests: over a socket, to a recording in an exported file, or to a worker. */
export interface Transport {
  send(name: string, body: object): Promise<{ error?: Problem }>;
  on(name: string, listener: (message: never) => void): void;
}

export type Request = keyof Bodies;
/** Resolves with the answer to a request, or throws Refused. */
export type Ask = <R extends Request>(name: R, body: Bodies[R]) => Promise<Answers[R]>;

export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const online = signal(false);
/** The steps counted so far by the slow request in each lane. */
export const progress = signal<Record<string, number | undefined>>({});

function report(lane: string, steps: number | undefined): void {
  progress.value = { ...progress.peek(), [lane]: steps };
}

export function askingThrough(transport: Pick<Transport, "send">): Ask {
  return async <R extends Request>(name: R, body: Bodies[R]) => {
    const answer = await transport.send(name, body);
    if (body.lane && progress.peek()[body.lane] !== undefined) report(body.lane, undefined);
    if (answer.error) throw new Refused(answer.error);
    return answer as Answers[R];
  };
}

let main: Transport;

export function connect(transport: Transport): void {
  main = transport;
  listen("progress", ({ lane, steps }) => report(lane, steps));
}

/** Asks through the transport that the page was started with. */
export const ask: Ask = askingThrough({ send: (name, body) => main.send(name, body) });

export function listen<E extends keyof Events>(name: E, listener: (sent: Events[E]) => void): void {
  main.on(name, listener);
}

export function whenOnline(): Promise<void> {
  return new Promise((resolve) => {
    if (online.peek()) return resolve();
    const stop = online.subscribe((is) => is && (stop(), resolve()));
  });
}

/** A file did not come. On the static site, that may mean that a newer page has been published. */
export const reportMissing = (): boolean => dispatchEvent(new Event("missing"));
