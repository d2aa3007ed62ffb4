// Boards laid out on pages that fit both A4 and Letter. They fill the stage as a preview, and
// print.css hides all else on paper.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { algo, boardSize, type Drawn, search, t, takeover, useRemote } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { Still } from "./images.tsx";

const NUMBERS_MM = 3.2; // 9 pt
/** Past so many pages the teacher is asked first, as they are slow to show and seldom meant. */
const LONG = 30;

/** A board must be large enough for a number to fit in each square. `mm` is its longer side. */
const LAYOUTS = [
  { upToN: 9, mm: 60, across: 3, down: 3 },
  { upToN: 15, mm: 90, across: 2, down: 2 },
  { upToN: Infinity, mm: 180, across: 1, down: 1 },
];
const layout = () => LAYOUTS.find(({ upToN }) => search.value.n <= upToN)!;

export interface Figure {
  scene: Drawn;
  caption: ComponentChildren;
}

export interface Sheet {
  /** The key of its title. */
  title: string;
  preface: ComponentChildren;
  figures: Figure[];
}

/** The pages are broken here and not by the browser, so that their number is known at once. */
function pagesOf({ figures }: Sheet): Figure[][] {
  const { across, down } = layout();
  const underPreface = across * Math.max(1, down - 1);
  const pages = [figures.slice(0, underPreface)];
  for (let at = underPreface; at < figures.length; at += across * down) {
    pages.push(figures.slice(at, at + across * down));
  }
  return pages;
}

export function Preview(
  { sheets, children }: { sheets: Sheet[]; children?: ComponentChildren },
): JSX.Element {
  const close = () => takeover.value = null;
  useRemote({ close });
  const count = sheets.flatMap(pagesOf).length;
  const agreed = useSignal(false);
  const shows = agreed.value || count <= LONG;
  return (
    <div class="preview">
      <div class="row">
        <span id="pages" role="status">{t(shows ? "export.pages" : "export.long", { count })}</span>
        {children}
        {shows
          ? <Button says="export.print" primary once does={() => print()} />
          : <Button says="export.show_all" once does={() => agreed.value = true} />}
        <Button says="page.close" does={close} />
      </div>
      {shows && sheets.map((sheet) => <Pages key={sheet.title} {...sheet} />)}
    </div>
  );
}

function Pages(sheet: Sheet): JSX.Element {
  const { n, algo: name } = search.value;
  const { mm, across } = layout();
  const [width, height] = boardSize(algo.value.by_rows);
  const mmPerUnit = mm / Math.max(width, height);
  const sizes = {
    "--across": across,
    "--board-width": `${width * mmPerUnit}mm`,
    "--numbers": `${NUMBERS_MM / mmPerUnit}px`,
    "--n": n,
  };
  return (
    <section class="sheet" style={sizes}>
      {pagesOf(sheet).map((figures, page) => (
        <div key={page} class="page">
          {page === 0 && (
            <>
              <h2>{t(sheet.title)} · {t("export.title", { algo: t(`algo.${name}`), n })}</h2>
              {sheet.preface}
            </>
          )}
          <div class="figures">
            {figures.map(({ scene, caption }, index) => (
              <figure key={index}>
                <Still scene={scene} />
                <figcaption>{caption}</figcaption>
              </figure>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
