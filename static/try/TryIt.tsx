import type { JSX } from "preact";
import { act, chooseMode, openTask, type Screen, shown, t } from "../kit.ts";
import { BeTheAlgorithm } from "./BeTheAlgorithm.tsx";
import { FreePlay } from "./FreePlay.tsx";
import { Quiz } from "./Quiz.tsx";

const MODES: Record<Screen["mode"], () => JSX.Element> = {
  free: FreePlay,
  be: BeTheAlgorithm,
  quiz: Quiz,
};

/** In homework a tab leads to the task that was set, as work at another N would not count. */
function choose(mode: Screen["mode"]): void {
  const task = shown.tasks.peek().find(({ kind }) => kind === mode);
  act(task ? openTask(task) : chooseMode(mode));
}

export default function TryIt(): JSX.Element {
  const Mode = MODES[shown.mode.value];
  return (
    <>
      <div class="tabs modes">
        {(Object.keys(MODES) as Screen["mode"][]).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === shown.mode.value}
            onClick={() => choose(name)}
          >
            {t(`try.mode_${name}`)}
          </button>
        ))}
      </div>
      <Mode key={`${shown.n.value} ${shown.quiz.value}`} />
    </>
  );
}
