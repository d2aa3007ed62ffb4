import type { ComponentChildren, JSX } from "preact";
import { player } from "../core/state.ts";
import { t } from "../core/words.ts";

const SLOW_SPEEDS = [.5, 1, 2, 5, 10, 30, 60];
const WHOLE_SECONDS = 10;

export function Controls({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="controls">
      <div class="transport">
        <Icon
          name="restart"
          path="M3 3h2v10H3zm10 0v10L5 8z"
          onClick={() => player.jump("steps", 0)}
        />
        <Icon name="back" path="M12 3v10L3 8z" onClick={() => player.step(-1)} />
        <button type="button" class="primary" onClick={() => player.toggle()}>
          {t(player.playing.value ? "page.pause" : "page.play")}
        </button>
        <Icon name="forward" path="M4 3v10l9-5z" onClick={() => player.step(1)} />
      </div>
      <Scrubber />
      <Speed />
      {children}
    </div>
  );
}

function Icon(
  { name, path, onClick }: { name: string; path: string; onClick(): void },
): JSX.Element {
  const label = t(`page.${name}`);
  return (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

function Scrubber(): JSX.Element {
  const [step, total] = [player.frame.value?.step ?? player.asked, player.total.value];
  const label = t(total === null ? "page.step_counting" : "page.step_of", { step, total });
  return (
    <>
      <div class="scrubber">
        <Ticks />
        <input
          type="range"
          aria-label={t("page.scrubber")}
          aria-valuetext={label}
          max={total ?? 0}
          value={step}
          disabled={total === null}
          onInput={(event) => player.jump("steps", event.currentTarget.valueAsNumber)}
        />
      </div>
      {/* Room for the widest label, so that the scrubber keeps its length under the pointer. */}
      <span class="position" data-widest={total && t("page.step_of", { step: total, total })}>
        {label}
      </span>
    </>
  );
}

/** Where the solutions lie; taller where they lie thicker. */
function Ticks(): JSX.Element {
  const [ticks, total] = [player.ticks.value, player.total.value ?? 1];
  const most = Math.max(...ticks.map(([, count]) => count));
  const marks = ticks.map(([step, count]) => {
    const half = 3 + 7 * count / most;
    return `M${100 * step / total} ${10 - half}v${2 * half}`;
  });
  return (
    <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
      <path d={marks.join("")} />
    </svg>
  );
}

function Speed(): JSX.Element {
  const whole = Math.ceil((player.total.value ?? 0) / WHOLE_SECONDS);
  const speeds = new Set([...SLOW_SPEEDS, player.speed.value]);
  for (let speed = 1000; speed < whole; speed *= 10) speeds.add(speed);
  if (whole) speeds.add(whole);
  const name = (speed: number) =>
    speed === whole && !SLOW_SPEEDS.includes(speed)
      ? t("page.whole")
      : t("page.speed_of", { speed });
  return (
    <select
      class="speed"
      aria-label={t("page.speed")}
      value={player.speed.value}
      onChange={(event) => player.speed.value = Number(event.currentTarget.value)}
    >
      {[...speeds].sort((a, b) => a - b).map((speed) => (
        <option key={speed} value={speed}>{name(speed)}</option>
      ))}
    </select>
  );
}
