import type { ComponentChildren, JSX } from "preact";
import { boot } from "../core/boot.ts";
import type { Link } from "../core/types.ts";
import { t } from "../core/words.ts";
import { END, FRAME_RATE, type Player } from "../player/player.ts";
import type { Remote } from "../screen/remote.ts";
import { fillsScreen, leaveFullScreen } from "./fullScreen.ts";

const SLOW_SPEEDS = [.5, 1, 2, 5, 10, 30, 60];

interface Props {
  player: Player;
}

export const remoteOf = (player: Player): Remote => ({
  forward: () => player.step(1),
  back: () => player.step(-1),
  toggle: () => player.toggle(),
  home: () => player.jump("steps", 0),
  end: () => player.jump("steps", END),
  close: fillsScreen.value ? leaveFullScreen : undefined,
});

export function Controls(
  { player, children }: Props & { children?: ComponentChildren },
): JSX.Element {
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
      <Scrubber player={player} />
      <Speed player={player} />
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

function Scrubber({ player }: Props): JSX.Element {
  const [step, total] = [player.frame.value?.step ?? player.asked, player.total.value];
  const untotalled = player.isCountable.value ? "page.step_counting" : "stride.step";
  const label = t(total === null ? untotalled : "page.step_of", { step, total });
  return (
    <>
      <div class="scrubber">
        <Ticks player={player} />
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
function Ticks({ player }: Props): JSX.Element {
  const [ticks, total] = [player.ticks.value, player.total.value ?? 1];
  const most = Math.max(...ticks.map(([, count]) => count));
  const strokes = ticks.map(([step, count]) => {
    const half = 3 + 7 * count / most;
    return `M${100 * step / total} ${10 - half}v${2 * half}`;
  });
  return (
    <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
      <path d={strokes.join("")} />
    </svg>
  );
}

function Speed({ player }: Props): JSX.Element {
  const chosen = player.speed.value;
  const speeds = new Set(chosen === "whole" ? SLOW_SPEEDS : [...SLOW_SPEEDS, chosen]);
  for (let speed = 1000; 10 * speed < (player.total.value ?? 0); speed *= 10) speeds.add(speed);
  return (
    <select
      class="speed"
      aria-label={t("page.speed")}
      value={chosen}
      onChange={({ currentTarget }) => player.speed.value = Number(currentTarget.value) || "whole"}
    >
      {[...speeds].sort((a, b) => a - b).map((speed) => (
        <option key={speed} value={speed}>
          {t(
            player.byLines.value && speed <= FRAME_RATE ? "stride.speed_in_lines" : "page.speed_of",
            { speed },
          )}
        </option>
      ))}
      <option value="whole">{t("page.whole")}</option>
    </select>
  );
}

type Stride = Link["stride"];

export function StrideSelect(
  { player, onChoose }: Props & { onChoose?(stride: Stride): void },
): JSX.Element {
  const hasLines = player.frames.value.withProgram && boot.by_lines !== false;
  const choose = onChoose ?? ((stride) => player.stride.value = stride);
  return (
    <select
      aria-label={t("stride.name")}
      value={hasLines || player.stride.value === "moves" ? player.stride.value : "steps"}
      onChange={({ currentTarget }) => choose(currentTarget.value as Stride)}
    >
      {["steps", "moves", ...hasLines ? ["lines"] : []].map((stride) => (
        <option key={stride} value={stride}>
          {t(stride === "moves" && !player.search.value.n ? "stride.choices" : `stride.${stride}`)}
        </option>
      ))}
    </select>
  );
}
