import type { ComponentChildren, JSX } from "preact";
import { boot } from "../core/boot.ts";
import { t } from "../core/words.ts";
import { chooseStride, clearGiven } from "../screen/actions.ts";
import { act, algo, player, search } from "../screen/current.ts";
import { useRemote } from "../screen/remote.ts";
import { Controls, remoteOf, StrideSelect } from "../stage/Controls.tsx";
import { Progress } from "../stage/Progress.tsx";
import { Chips, Counters, PlayerBoard, Sentence, STAGES } from "../stage/Story.tsx";

interface Props {
  panels?: ComponentChildren;
  tools?: ComponentChildren;
}

/** The player alone. Whoever shows it gives it panels and tools. */
export function Watch({ panels, tools }: Props): JSX.Element {
  useRemote(remoteOf(player));
  const { by_rows, staged, phases, backtracks } = algo.value;
  // A file holds one search and no other.
  const canClear = search.value.given.length > 0 && boot.shell !== "file";
  return (
    <>
      <div class={by_rows ? "stage watch by-rows" : "stage watch"}>
        <PlayerBoard player={player} byRows={by_rows} />
        <Chips player={player} names={staged ? STAGES : phases} />
        <div class="story">
          <Sentence player={player} begins="stride.begin" />
          <Progress lane={player.total.value ? player.lane : `${player.lane}-overview`} />
        </div>
        <Counters player={player} backtracks={backtracks} />
        {panels}
      </div>
      <Controls player={player}>
        {(player.frames.value.withProgram || player.stride.value === "moves") && (
          <StrideSelect
            player={player}
            onChoose={(stride) => act(chooseStride(stride))}
          />
        )}
        {tools}
        {canClear && (
          <button type="button" onClick={() => act(clearGiven)}>{t("page.clear_given")}</button>
        )}
      </Controls>
    </>
  );
}
