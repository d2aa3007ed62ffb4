import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { format, linkTo, player, sentences, t, upTo } from "../kit.ts";
import { inPage } from "../parts/controls.tsx";
import { useCurrentInView } from "./scroll.ts";

const AROUND = 6;

export default function Log(): JSX.Element {
  const [frames, here] = [player.frames.value, player.frame.value];
  frames.version.value; // redraw when more have come
  const steps = upTo(2 * AROUND + 1).map((at) => (here?.step ?? 0) + at - AROUND - 1);
  const shown = steps.flatMap((step) => (step === here?.step ? here : frames.at(step)) ?? []);
  const box = useRef<HTMLOListElement>(null);
  useCurrentInView(box, [here?.step, shown.length]);
  return (
    <ol id="log" ref={box} aria-label={t("page.panel_log")}>
      {shown.map(({ step, scene }) => (
        <li key={step}>
          <a
            href={linkTo(() => ({ step }))}
            aria-current={step === here?.step ? "step" : undefined}
            onClick={inPage(() => player.jump("steps", step))}
          >
            <b>{format(step)}</b> {sentences(scene.say)[0]}
          </a>
        </li>
      ))}
    </ol>
  );
}
