import type { ComponentChildren, JSX } from "preact";
import { progress } from "../core/net.ts";
import { t } from "../core/words.ts";

/** Shown while the request in a lane takes long. */
export function Progress(
  { lane, children }: { lane: string; children?: ComponentChildren },
): JSX.Element | null {
  const steps = progress.value[lane];
  if (steps === undefined) return null;
  return (
    <p class="progress">
      <progress aria-label={t("page.counting")} /> {t("page.counted", { steps })} {children}
    </p>
  );
}
