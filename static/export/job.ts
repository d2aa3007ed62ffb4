import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { clearAlerts } from "../kit.ts";

/** An export that takes a while, as it waits for the server or paints many frames. */
export interface Job {
  signal: AbortSignal;
  /** The same promise, except that it rejects as soon as the job is cancelled. */
  wait<T>(promise: Promise<T>): Promise<T>;
  report(share: number): void;
}

interface Jobs {
  /** The job under way. Its share done is unknown while it waits for the server. */
  running: { share?: number } | null;
  run(work: (job: Job) => Promise<void>): Promise<void>;
  cancel(): void;
}

/** Runs one job at a time. A new one cancels it, and so does this component's leaving the page. */
export function useJobs(): Jobs {
  const current = useSignal<{ controller: AbortController; share?: number } | null>(null);
  const cancel = () => current.peek()?.controller.abort();
  useLayoutEffect(() => cancel, []);

  const run = async (work: (job: Job) => Promise<void>) => {
    cancel();
    clearAlerts();
    const controller = new AbortController();
    const { signal } = controller;
    current.value = { controller };
    try {
      await work({
        signal,
        wait: (promise) =>
          new Promise((resolve, reject) => {
            signal.addEventListener("abort", reject);
            promise.then(resolve, reject);
          }),
        report: (share) => current.value = { controller, share },
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (current.peek()?.controller === controller) current.value = null;
    }
  };
  return { running: current.value, run, cancel };
}
