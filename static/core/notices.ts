import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Refused } from "./net.ts";
import type { Problem, Values } from "./types.ts";

export interface Alert {
  key: string;
  values?: Values;
}

export const alertOf = ({ code, values }: Problem): Alert => ({ key: `error.${code}`, values });

export const away = signal(false);
export const alerts = signal<Alert[]>([]);
/** Good news, shown for a while. A function, so that it follows the language. */
export const toast = signal<(() => ComponentChildren) | null>(null);

export function warn(key: string, values?: Values): void {
  alerts.value = [{ key, values }];
}

/** The end of every chain of promises that a user starts. */
export function complain(error: unknown): void {
  if (!(error instanceof Refused)) {
    console.error(error);
    warn("page.failed");
  } else if (error.problem.code !== "cancelled") {
    alerts.value = [alertOf(error.problem)];
  }
}

export function clearAlerts(): void {
  if (alerts.peek().length) alerts.value = [];
}
