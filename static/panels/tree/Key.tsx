import type { JSX } from "preact";
import { t, THEMED } from "../../kit.ts";
import { Disc } from "./TreePicture.tsx";

const OUTCOMES = ["untried", "open", "pruned", "dead_end", "solution"] as const;

/** What the nodes mean. It stands where the tree is about to grow. */
export function Key(): JSX.Element {
  return (
    <ul class="key">
      {OUTCOMES.map((outcome) => (
        <li key={outcome}>
          <svg viewBox="-15 -15 30 30" aria-hidden="true" text-anchor="middle">
            <Disc label="1" outcome={outcome} radius={10} palette={THEMED} />
          </svg>
          <span>
            <b>{t(`tree.${outcome}`)}</b> {t(`tree.means_${outcome}`)}
          </span>
        </li>
      ))}
    </ul>
  );
}
