import { signal } from "@preact/signals";
import type { Problem } from "./types.ts";

/** Answers requests: a socket, or the recording in an exported file. */
export interface Transport {
  send(name: string, body: object): Promise<{ error?: Problem }>;
  on(name: string, listener: (message: never) => void): void;
}

export const online = signal(false);
/** The steps counted so far by the slow request in each lane. */
export const progress = signal<Record<string, number | undefined>>({});

let transport: Transport;

export function connect(to: Transport): void {
  transport = to;
  listen<{ lane: string; steps: number }>("progress", ({ lane, steps }) => report(lane, steps));
}

export function listen<T>(name: string, listener: (message: T) => void): void {
  transport.on(name, listener);
}

export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Resolves with the answer, however often the server goes away meanwhile, or throws Refused. */
export async function ask<T>(
  name: string,
  body: { lane?: string; [field: string]: unknown },
): Promise<T> {
  const answer = await transport.send(name, body);
  if (body.lane && progress.peek()[body.lane] !== undefined) report(body.lane, undefined);
  if (answer.error) throw new Refused(answer.error);
  return answer as T;
}

function report(lane: string, steps: number | undefined): void {
  progress.value = { ...progress.peek(), [lane]: steps };
}

export function whenOnline(): Promise<void> {
  return new Promise((resolve) => {
    if (online.peek()) return resolve();
    const stop = online.subscribe((is) => is && (stop(), resolve()));
  });
}
