import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { format, type Player, sentences, upTo } from "../kit.ts";
import { inPage } from "../parts/controls.tsx";
import { reveal, spanOf, useRoom } from "./scroll.ts";

const AROUND = 6;

export function Log(
  { player, linkTo }: { player: Player; linkTo(step: number): string },
): JSX.Element {
  const [frames, here] = [player.frames.value, player.frame.value];
  frames.version.value; // redraw when more have come
  const steps = upTo(2 * AROUND + 1).map((at) => (here?.step ?? 0) + at - AROUND - 1);
  const shown = steps.flatMap((step) => (step === here?.step ? here : frames.at(step)) ?? []);
  // A page that has only just opened holds fewer frames than the log shows.
  useLayoutEffect(() => player.fetchAround(AROUND), []);
  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const line = box.current!.querySelector("[aria-current]");
    if (line) reveal(box.current!, spanOf(box.current!, line, line, line.clientHeight));
  }, [here?.step, shown.length, useRoom(box)]);
  return (
    <ol id="log" ref={box}>
      {shown.map(({ step, scene }) => (
        <li key={step}>
          <a
            href={linkTo(step)}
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
