// What a player's present step looks like and says.

import type { JSX } from "preact";
import { Board, type Labelling } from "../board/Board.tsx";
import { format, t } from "../core/words.ts";
import type { Player } from "../player/player.ts";
import { Narration } from "./Narration.tsx";

export const STAGES = ["choose", "explore", "undo"];

interface Props {
  player: Player;
}

export function PlayerBoard({ player, ...labelling }: Props & Labelling): JSX.Element {
  const frame = player.frame.value;
  const { n } = player.search.value;
  return <Board id="board" n={n} step={frame?.step} scene={frame?.scene ?? {}} {...labelling} />;
}

/** The `names` are STAGES, or the kinds of step that a strategy takes. The present one is lit. */
export function Chips({ player, names }: Props & { names: string[] }): JSX.Element {
  const { type = "", scene } = player.frame.value ?? {};
  const [section, now] = names === STAGES ? ["stage", scene?.stage] : ["phase", type];
  const isNews = ["dead_end", "solution"].includes(type) && !names.includes(type);
  const lit = (name: string) => `now ${scene?.tone ?? ""} ${name}`;
  return (
    <ul class={isNews && names !== STAGES ? "phases news" : "phases"} aria-hidden="true">
      {names.map((name) => (
        <li key={name} class={name === now ? lit(name) : undefined}>{t(`${section}.${name}`)}</li>
      ))}
      {isNews && <li class={lit(type)}>{t(`phase.${type}`)}</li>}
    </ul>
  );
}

/** `begins` is the key of a sentence that is added at step 0. */
export function Sentence({ player, begins }: Props & { begins?: string }): JSX.Element {
  const frame = player.frame.value;
  const say = frame?.scene.say ?? { keys: ["page.finding"], values: { step: player.asked } };
  return (
    <Narration say={say} quiet={player.playing.value && player.rate.value > .5}>
      {begins && frame?.step === 0 && <b class="begins">{t(begins)}</b>}
    </Narration>
  );
}

export function Counters(
  { player, backtracks = true }: Props & { backtracks?: boolean },
): JSX.Element {
  const frame = player.frame.value;
  return (
    <div class="counters">
      {(["placements", "backtracks", "solutions"] as const).map((kind) => {
        const count = frame?.counts[kind] ?? 0;
        return (backtracks || kind !== "backtracks") && (
          <span key={kind} data-counter={kind}>
            <b>{format(count)}</b> {t(`page.${kind}`, { count })}
          </span>
        );
      })}
      {/* It keeps its room while there is nothing to explain, so that the counters hold still. */}
      {backtracks && (
        <span class="legend" style={{ visibility: frame?.scene.tried ? undefined : "hidden" }}>
          {t("page.tried_key")}
        </span>
      )}
    </div>
  );
}
