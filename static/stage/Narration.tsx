import type { ComponentChildren, JSX } from "preact";
import type { Say } from "../core/types.ts";
import { sentences } from "../core/words.ts";

interface Props {
  say?: Say;
  quiet?: boolean;
  children?: ComponentChildren;
}

export function Narration({ say, quiet, children }: Props): JSX.Element {
  const [what, why] = say ? sentences(say) : ["", ""];
  return (
    <div id="narration" aria-live={quiet ? "off" : "polite"} aria-atomic="true">
      <p class="what">{what}</p> <p class="why">{withFormula(why)} {children}</p>
    </div>
  );
}

/** Keeps a worked test such as 1 − 3 = −2 on one line. */
export function withFormula(text: string): JSX.Element {
  const [before, formula, after] = text.split(/(\d+ [−+] \d+ = −?\d+)(.*)/);
  return (
    <>
      {before}
      <span class="formula">{formula}</span>
      {after}
    </>
  );
}
