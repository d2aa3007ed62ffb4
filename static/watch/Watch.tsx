import type { ComponentChildren, JSX } from "preact";
import { Board } from "../board/Board.tsx";
import type { Frame } from "../core/types.ts";
import { format, t } from "../core/words.ts";
import { algo, player, search } from "../screen/current.ts";
import { useRemote } from "../screen/remote.ts";
import { Controls, remoteOf } from "../stage/Controls.tsx";
import { Narration } from "../stage/Narration.tsx";
import { Progress } from "../stage/Progress.tsx";

interface Props {
  panels?: ComponentChildren;
  tools?: ComponentChildren;
}

/** The player alone. The page gives it panels and tools; an embed or a file does not. */
export function Watch({ panels, tools }: Props): JSX.Element {
  useRemote(remoteOf(player));
  return (
    <>
      <div class="stage">
        <Shown />
        <div class="side">
          <Story />
          <Progress lane={player.total.value ? player.lane : `${player.lane}-overview`} />
          {panels}
        </div>
      </div>
      <Controls player={player}>{tools}</Controls>
    </>
  );
}

function Shown(): JSX.Element {
  const frame = player.frame.value;
  return (
    <Board
      id="board"
      n={search.value.n}
      step={frame?.step}
      scene={frame?.scene ?? {}}
      byRows={algo.value.by_rows}
    />
  );
}

function Story(): JSX.Element {
  const frame = player.frame.value;
  const { phases, backtracks } = algo.value;
  const special = frame && ["dead_end", "solution"].includes(frame.type) &&
    !phases.includes(frame.type);
  const finding = { keys: ["page.finding"], values: { step: player.asked } };
  return (
    <>
      <ul class="phases" aria-hidden="true">
        {[...phases, ...special ? [frame.type] : []].map((phase) => (
          <li
            key={phase}
            class={phase === frame?.type ? `now ${frame.scene.tone ?? ""} ${phase}` : undefined}
          >
            {t(`phase.${phase}`)}
          </li>
        ))}
      </ul>
      <Narration
        say={frame?.scene.say ?? finding}
        quiet={player.playing.value && player.rate.value > .5}
      />
      <div class="counters">
        {(["placements", "backtracks", "solutions"] as const).map((kind) =>
          (backtracks || kind !== "backtracks") && <Counter key={kind} kind={kind} frame={frame} />
        )}
        {frame?.scene.tried && <span class="legend">{t("page.tried_key")}</span>}
      </div>
    </>
  );
}

function Counter(
  { kind, frame }: { kind: keyof Frame["counts"]; frame: Frame | null },
): JSX.Element {
  const count = frame?.counts[kind] ?? 0;
  return (
    <span data-counter={kind}>
      <b>{format(count)}</b> {t(`page.${kind}`, { count })}
    </span>
  );
}
