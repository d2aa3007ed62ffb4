import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { act, algo, chooseListing, copy, player, search, shown, t, toast } from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";
import { useCurrentInView } from "./scroll.ts";
import { Stack } from "./Stack.tsx";

interface Listing {
  lines: [string, string][][];
  tags: Record<string, number | undefined>;
}

const language = shown.listing;

export default function Code(): JSX.Element {
  useLayoutEffect(() => {
    player.wantProgram(true);
    return () => player.wantProgram(false);
  }, []);
  const listing = useAnswer("listing", { ...search.value })
    ?.[language.value];
  const frame = player.frame.value;
  // The player may stop at the first solution, where the listing would go on counting.
  const cutShort = frame?.type === "done" && search.value.n >= algo.value.first_solution_from;
  const lit = cutShort ? undefined : listing?.tags[frame?.program?.line ?? ""];
  const copyAll = () => {
    copy(listing!.lines.map((line) => line.map(([, text]) => text).join("") + "\n").join(""));
    toast.value = () => t("code.copied");
  };
  return (
    <div class="code">
      <div class="row">
        <Button
          says="code.python"
          pressed={language.value === "python"}
          does={() => act(chooseListing("python"))}
        />
        <Button
          says="code.cpp"
          pressed={language.value === "cpp"}
          does={() => act(chooseListing("cpp"))}
        />
        <Button says="code.copy" disabled={!listing} does={copyAll} />
      </div>
      {listing && <Lines listing={listing} lit={lit} />}
      {frame?.program && <Stack program={frame.program} />}
    </div>
  );
}

function Lines({ listing, lit }: { listing: Listing; lit?: number }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const tokens = useMemo(
    () =>
      listing.lines.map((line) =>
        line.map(([kind, text], at) => <span key={at} class={kind}>{text}</span>)
      ),
    [listing],
  );
  useCurrentInView(box, [lit, listing]);
  return (
    <div id="listing" ref={box} tabindex={0} role="group" aria-label={t("page.panel_code")}>
      <ol>
        {tokens.map((line, at) => (
          <li key={at} aria-current={at + 1 === lit ? "step" : undefined}>{line}</li>
        ))}
      </ol>
    </div>
  );
}
