import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Bodies, Say, Square } from "../core/types.ts";
import {
  act,
  ask,
  Board,
  complain,
  linkTo,
  Narration,
  placeQueens,
  Progress,
  sentences,
  shown,
  t,
  unlessLeft,
  warn,
  watchAt,
} from "../kit.ts";
import { cancel, useAnswer, useLatest } from "../parts/answers.ts";
import { Button, Check, Form, inPage, LinesField } from "../parts/controls.tsx";
import { useShield } from "../parts/presses.ts";
import { addOrRemove } from "../parts/Question.tsx";
import { Waiting } from "../parts/Waiting.tsx";

const LANE = "complete";
const MOST_QUEENS = 64;
const showsAttacks = signal(true);

/** Something said about one board, and so dropped when the board changes. */
interface Remark {
  about: Square[];
  say: Say;
  hint?: Square;
}

export function FreePlay(): JSX.Element {
  const [n, { queens }] = [shown.n.value, shown];
  const placed = queens.value;
  const [past, future] = [useSignal<Square[][]>([]), useSignal<Square[][]>([])];
  const remark = useSignal<Remark | null>(null);
  const typed = useSignal("");
  const scene = useLatest("inspect", { n, queens: placed })?.scene;
  const judged = String(scene?.queens ?? []) === String(placed);
  const solved = judged && scene?.tone === "good";
  useLayoutEffect(() => () => cancel(LANE), [placed]);
  useShield();

  const change = (to: Square[]) => {
    if (to.length > MOST_QUEENS) return warn("error.too_many_queens", { most: MOST_QUEENS });
    past.value = [...past.value, queens.value];
    future.value = [];
    act(placeQueens(to));
  };
  const tap = (square: Square) => change(addOrRemove(queens.value, square));
  const travel = (from: typeof past, to: typeof past) => {
    to.value = [...to.value, queens.value];
    act(placeQueens(from.value.at(-1)!));
    from.value = from.value.slice(0, -1);
  };
  const complete = async (want: Bodies["complete"]["want"]) => {
    const answer = await ask("complete", { n, queens: placed, want, lane: LANE });
    remark.value = { ...answer, about: placed };
  };
  const read = async () => {
    remark.value = null;
    const answer = await unlessLeft(ask("read", { n, algo: shown.algo.value, text: typed.value }));
    change(answer.queens);
    remark.value = { about: answer.queens, say: answer.say };
  };

  const said = remark.value?.about === placed ? remark.value : null;
  const marks = showsAttacks.value ? scene?.marks : undefined;
  return (
    <div class="stage asking">
      <Board
        id="board"
        n={n}
        scene={{ ...scene, queens: placed, marks, ghost: said?.hint }}
        onTap={tap}
      />
      <div class="side">
        {scene ? <Narration say={scene.say} /> : (
          <div id="narration">
            <Waiting />
          </div>
        )}
        <div role="status">{said && <p class="verdict">{sentences(said.say)[0]}</p>}</div>
        {solved && <WhereFound queens={placed} />}
        <Progress lane={LANE}>
          <Button says="try.cancel" does={() => cancel(LANE)} />
        </Progress>
        <div class="row">
          <Button says="try.undo" disabled={!past.value.length} does={() => travel(past, future)} />
          <Button
            says="try.redo"
            disabled={!future.value.length}
            does={() => travel(future, past)}
          />
          <Button says="try.clear" disabled={!placed.length} does={() => change([])} />
          <Check
            says="try.attacks"
            checked={showsAttacks.value}
            onChange={(on) => showsAttacks.value = on}
          />
        </div>
        <div class="row">
          {(["possible", "count", "hint"] as const).map((want) => (
            <Button
              key={want}
              says={`try.${want}`}
              disabled={solved}
              does={() => void complete(want).catch(complain)}
            />
          ))}
          <Button
            says="try.finish"
            disabled={!judged || scene?.tone === "bad" || solved}
            does={() => act(watchAt(0, placed))}
          />
        </div>
        <Form says="try.check" does={read}>
          <LinesField says="try.typed" text={typed} placeholder={t("try.typed_like")} />
        </Form>
      </div>
    </div>
  );
}

function WhereFound({ queens }: { queens: Square[] }): JSX.Element {
  const rows = [...queens].sort(([one], [other]) => one - other).map(([, row]) => row);
  const found = useAnswer("locate", { rows, lane: "locate" })?.found;
  if (!found) {
    return found === null ? <p>{t("gallery.not_reached")}</p> : <Progress lane="locate" />;
  }
  const { step } = found;
  return (
    <a
      class="verdict good"
      href={linkTo(watchAt(step))}
      onClick={inPage(() => act(watchAt(step)))}
    >
      {t("try.found_at", { ...found })}
    </a>
  );
}
