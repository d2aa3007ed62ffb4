import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { END, t } from "../kit.ts";
import { useAnswer, useLatest } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";
import { Loading } from "../python/Loading.tsx";
import { loadPython, player, python, recording, running, trying } from "./run.ts";

/** What the program has printed, as it runs or by the step shown. The rest follows, greyed. */
export function Output(): JSX.Element {
  if (python.value !== "ready") {
    return <div class="output">{python.value === "loading" ? <Loading /> : <Failed />}</div>;
  }
  const id = recording.value?.id;
  return id === undefined
    ? <Printed text={running.value ? trying.value.printed : ""} />
    : <Recorded key={id} id={id} />;
}

function Failed(): JSX.Element {
  return (
    <p role="alert">
      {t("code.python_failed")} <Button says="code.try_again" does={loadPython} />
    </p>
  );
}

function Recorded({ id }: { id: number }): JSX.Element {
  const step = player.frame.value?.step ?? 0;
  const text = useLatest("program_output", { id, step }, player.ask)?.text ?? "";
  const whole = useAnswer("program_output", { id, step: END }, player.ask)?.text ?? "";
  return <Printed text={text} later={whole.startsWith(text) ? whole.slice(text.length) : ""} />;
}

function Printed({ text, later = "" }: { text: string; later?: string }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const [pre, past] = [box.current!, box.current!.firstElementChild as HTMLElement];
    pre.scrollTop = past.offsetHeight - pre.clientHeight;
  }, [text]);
  return (
    <section class="output">
      <h2 id="output-title">{t("code.output")}</h2>
      <pre id="output" ref={box} role="group" aria-labelledby="output-title" tabindex={0}>
        <span>{text}</span>
        <span class="later">{later}</span>
      </pre>
    </section>
  );
}
