import type { JSX } from "preact";
import { clearAlerts, mode, quiz, search, t } from "../core.ts";
import { BeTheAlgorithm } from "./BeTheAlgorithm.tsx";
import { FreePlay } from "./FreePlay.tsx";
import { Quiz } from "./Quiz.tsx";

const MODES: Record<string, () => JSX.Element | null> = {
  free: FreePlay,
  be: BeTheAlgorithm,
  quiz: Quiz,
};

export default function TryIt(): JSX.Element {
  const Mode = MODES[mode.value];
  const choose = (name: string) => {
    clearAlerts();
    mode.value = name;
  };
  return (
    <>
      <div class="tabs modes">
        {Object.keys(MODES).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === mode.value}
            onClick={() => choose(name)}
          >
            {t(`try.mode_${name}`)}
          </button>
        ))}
      </div>
      <Mode key={`${search.value.n} ${quiz.value}`} />
    </>
  );
}
