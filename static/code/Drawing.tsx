import type { JSX } from "preact";
import { Board, Chips, PlayerBoard, prose, Sentence, shown, STAGES } from "../kit.ts";
import { Tree } from "../panels/Tree.tsx";
import { Variables } from "../panels/Variables.tsx";
import { otherProblem } from "./program.ts";
import { outcome, player, recording } from "./run.ts";

/** The board and the panels of a run, or else the board that pasted output is judged by. */
export function Drawing(): JSX.Element {
  if (!recording.value) {
    const { scene, n } = outcome.value ?? {};
    return (
      <>
        {scene?.say && <p class="aside">{prose(scene.say)}</p>}
        <div class="drawing">
          {(scene || !otherProblem.value) && (
            <Board id="board" n={scene ? n! : shown.n.value} scene={scene ?? {}} array={false} />
          )}
        </div>
      </>
    );
  }
  const { reading, origin, by_rows } = recording.value.report;
  return (
    <>
      <div class="this-step">
        <Chips player={player} names={STAGES} />
        <Sentence player={player} begins="stride.begin" />
      </div>
      <div class="drawing">
        {reading !== null && (
          <PlayerBoard player={player} origin={origin} byRows={by_rows} array={false} />
        )}
        <section class="panel">
          <Tree player={player} origin={origin} opensAs={reading === null ? "whole" : "calls"} />
          <Variables player={player} />
        </section>
      </div>
    </>
  );
}
