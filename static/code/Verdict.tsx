import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "../core/types.ts";
import { prose, sentences, t } from "../kit.ts";
import { inWords } from "./files.ts";
import { otherProblem } from "./program.ts";
import { isStale, outcome, running, trying } from "./run.ts";

const NO_QUEENS = "verdict.no_queens";

export function VerdictChip({ verdict }: Pick<Report, "verdict">): JSX.Element {
  return <b class={`chip ${verdict}`}>{t(`code.${verdict}`)}</b>;
}

/** The verdict, or what is being waited for. */
export function Verdict(): JSX.Element {
  const [result, stale] = [outcome.value, isStale.value];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a phone it lies below the editor, and the board below it.
    if (result) box.current!.scrollIntoView({ block: "start" });
  }, [result]);
  return (
    <div
      id="verdict"
      ref={box}
      role="status"
      tabindex={0}
      data-verdict={stale ? undefined : result?.verdict}
    >
      {result ? <Sentences /> : running.value ? <Running /> : <Welcome />}
    </div>
  );
}

function Sentences(): JSX.Element {
  const { verdict, run, source, say: [first, ...rest] } = outcome.value!;
  const headline = sentences(first)[0];
  const problem = otherProblem.value;
  if (problem && source === problem.source && first.keys[0] === NO_QUEENS) {
    return <p class="what">{t(`example.${problem.name}`)}</p>;
  }
  return (
    <>
      <p class="chips">
        {isStale.value
          ? <b class="chip">{t("code.stale")}</b>
          : !run?.report.is_other && <VerdictChip verdict={verdict} />}
        {source === undefined && <span class="chip">{` ${t("code.of_pasted")}`}</span>}
        {run?.report.notes.map((note, at) => <span key={at} class="chip">{` ${prose(note)}`}
        </span>)}
      </p>{" "}
      <p class="what">{headline}</p>{" "}
      <p class="why">{inWords([{ ...first, keys: first.keys.slice(1) }, ...rest])}</p>
    </>
  );
}

function Running(): JSX.Element {
  const { n } = trying.value;
  return (
    <>
      <p class="what">{t("code.running")}</p>
      <p class="why" aria-hidden="true">{n !== null && t("code.trying", { n })}</p>
    </>
  );
}

function Welcome(): JSX.Element {
  const problem = otherProblem.value;
  return (
    <>
      <p class="what">{t(problem ? `example.${problem.name}` : "code.welcome")}</p>{" "}
      <p class="why">{t(problem ? "code.welcome_other" : "code.welcome_more")}</p>
    </>
  );
}
