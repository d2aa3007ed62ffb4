// Pages to print. They fill the stage as a preview, and more.css hides all else on paper.

import type { ComponentChildren, JSX } from "preact";
import type { Frame } from "../core/types.ts";
import { prose, search, t, takeover, useRemote } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { Still } from "./images.tsx";

function Preview({ children }: { children: ComponentChildren }): JSX.Element {
  const close = () => takeover.value = null;
  useRemote({ close });
  return (
    <div class="preview">
      <div class="row">
        <Button says="export.print" primary does={print} />
        <Button says="page.close" does={close} />
      </div>
      {children}
    </div>
  );
}

function Sheet(
  { title, note, children }: { title: string; note: string; children: ComponentChildren },
): JSX.Element {
  const { n, algo } = search.value;
  return (
    <section class="sheet">
      <h2>{t(title)} · N = {n} · {t(`algo.${algo}`)}</h2>
      <p>{t(note)}</p>
      <div class="figures">{children}</div>
    </section>
  );
}

function Figure(
  { scene, children }: { scene: Partial<Frame["scene"]>; children: ComponentChildren },
): JSX.Element {
  return (
    <figure>
      <Still scene={scene} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function Handout({ frames }: { frames: Frame[] }): JSX.Element {
  return (
    <Preview>
      <Sheet title="export.walkthrough" note="export.legend">
        {frames.map(({ step, scene }) => (
          <Figure key={step} scene={scene}>
            <b>{step}.</b> {prose(scene.say)}
          </Figure>
        ))}
      </Sheet>
    </Preview>
  );
}

/** For each placement, the last frame before the search turns to another square. */
function settledPlacements(frames: Frame[]): Frame[] {
  return frames.flatMap((placed, at) => {
    if (!placed.raises.includes("placements")) return [];
    const movesOn = (next?: Frame) =>
      !next || next.raises.includes("moves") || next.raises.includes("work");
    return frames.find((_, index) => index >= at && movesOn(frames[index + 1]))!;
  });
}

export function Worksheet({ frames }: { frames: Frame[] }): JSX.Element {
  const answers = settledPlacements(frames);
  const figures = (filled: boolean) =>
    answers.map(({ step, counts, scene: { queens, marks } }) => (
      <Figure key={step} scene={filled ? { queens, marks } : {}}>
        {t("export.placement", { number: counts.placements })}
      </Figure>
    ));
  return (
    <Preview>
      <Sheet title="export.worksheet_title" note="export.task">{figures(false)}</Sheet>
      <Sheet title="export.key" note="export.key_note">{figures(true)}</Sheet>
    </Preview>
  );
}
