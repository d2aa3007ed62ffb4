// The code panel: a listing with the lines that have just run, and the program's variables.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Highlighted, Link } from "../core/types.ts";
import { copy, type Player, t, toast } from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { reveal, spanOf, useRoom } from "./scroll.ts";
import { Variables } from "./Variables.tsx";

interface Props {
  player: Player;
  language: Link["listing"];
  onChoose(language: Link["listing"]): void;
}

const textOf = ({ lines }: Highlighted) =>
  lines.map((line) => line.map(([, text]) => text).join(""));

export function Code({ player, language, onChoose }: Props): JSX.Element {
  const listings = useAnswer("listing", { ...player.search.value }, player.ask);
  // Both buttons stand there from the first, as nearly every strategy has both listings.
  const languages: Props["language"][] = listings?.cpp === null ? ["python"] : ["python", "cpp"];
  const shown = languages.includes(language) ? language : "python";
  const listing = listings?.[shown];
  const copyAll = () => {
    copy(textOf(listing!).join("\n") + "\n");
    toast.value = () => t("listing.copied");
  };
  return (
    <div class="code-panel">
      <div class="bar">
        {languages.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === shown}
            onClick={() => onChoose(each)}
          >
            {t(`listing.${each}`)}
          </button>
        ))}
        <Aside player={player} note={listing?.note} />
        <button type="button" disabled={!listing} onClick={copyAll}>{t("listing.copy")}</button>
      </div>
      <div class="listing">{listing && <Lines player={player} listing={listing} />}</div>
      <Variables player={player} />
    </div>
  );
}

/** How many of the next step's lines have run, or else the listing's note. */
function Aside({ player, note }: { player: Player; note?: string | null }): JSX.Element {
  const between = player.between.value;
  return (
    <p>
      {between
        ? t("listing.lines_done", { done: between.done, count: between.count })
        : note && t(note)}
    </p>
  );
}

/** The first and last line of the longest run with no blank one. That is the search itself. */
function longestBlock(text: string[]): [number, number] {
  let [best, first]: [[number, number], number] = [[0, 0], 0];
  text.forEach((line, at) => {
    if (!line) first = at + 1;
    else if (at - first > best[1] - best[0]) best = [first, at];
  });
  return best;
}

function Lines({ player, listing }: { player: Player; listing: Highlighted }): JSX.Element {
  const { ran = [], state } = player.program.value ?? {};
  const here = (line = 0) => listing.from_python[line];
  const [lit, last] = [new Set(ran.map(here)), ran.length ? here(state?.line) : undefined];
  const { tokens, block, columns } = useMemo(() => ({
    tokens: listing.lines.map((line) =>
      line.map(([kind, text], at) => <span key={at} class={kind}>{text}</span>)
    ),
    block: longestBlock(textOf(listing)),
    columns: Math.max(...textOf(listing).map(({ length }) => length)),
  }), [listing]);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lines = box.current!.querySelectorAll("li");
    const show = (first: number, end: number, spare = 2) =>
      reveal(box.current!, spanOf(box.current!, lines[first], lines[end], spare));
    // From the least wanted to the most, since each scrolls only as far as it must.
    const numbers = [...lit].filter(Boolean);
    if (numbers.length) show(Math.min(...numbers) - 1, Math.max(...numbers) - 1);
    show(...block);
    if (last) show(last - 1, last - 1, 4);
  }, [ran, listing, useRoom(box)]);

  // The styles size the font so that the longest line, and the whole search, fit the panel.
  const style = { "--columns": columns, "--lines": block[1] - block[0] + 1 };
  return (
    <div id="code" ref={box} style={style} tabindex={0} role="group" aria-label={t("listing.name")}>
      <ol>
        {tokens.map((line, at) => (
          <li
            key={at}
            data-line={at + 1}
            data-ran={lit.has(at + 1) ? "" : undefined}
            aria-current={at + 1 === last ? "step" : undefined}
          >
            {line}
          </li>
        ))}
      </ol>
    </div>
  );
}
