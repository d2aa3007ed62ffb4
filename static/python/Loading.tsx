import type { JSX } from "preact";
import { t } from "../kit.ts";
import { download } from "./runtime.ts";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** Shown until Python is ready: how much of it has arrived, and then that it is starting. */
export function Loading(): JSX.Element {
  const { done, total } = download.value ?? { done: 0, total: 0 };
  const label = t("code.starting");
  return done < total
    ? (
      <p key="fetching" class="progress">
        <progress aria-label={label} value={done} max={total} />{" "}
        {t("code.fetching", { done: megabytes(done), total: megabytes(total) })}
      </p>
    )
    : (
      <p key="starting" class="progress">
        <progress aria-label={label} /> {label}
      </p>
    );
}
