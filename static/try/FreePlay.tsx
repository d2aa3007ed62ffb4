import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  addOrRemove,
  ask,
  Board,
  clearAlerts,
  Narration,
  Progress,
  queens,
  queryOf,
  type Say,
  type Scene,
  search,
  searchFor,
  sentences,
  type Square,
  t,
  warn,
  watch,
} from "../core.ts";
import { cancel, useAnswer, useLatest } from "../parts/answers.ts";
import { Button, Check, Field, Form, inPage } from "../parts/controls.tsx";
import type { Found } from "../solutions/Gallery.tsx";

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
  const { n } = search.value;
  const placed = queens.value;
  const [past, future] = [useSignal<Square[][]>([]), useSignal<Square[][]>([])];
  const remark = useSignal<Remark | null>(null);
  const typed = useSignal("");
  const scene = useLatest<{ scene: Scene }>("inspect", { n, queens: placed })?.scene;
  const judged = String(scene?.queens ?? []) === String(placed);
  const solved = judged && scene?.tone === "good";
  useLayoutEffect(() => () => cancel(LANE), [placed]);

  const change = (to: Square[]) => {
    if (to.length > MOST_QUEENS) return warn("error.too_many_queens", { most: MOST_QUEENS });
    clearAlerts();
    past.value = [...past.value, queens.value];
    future.value = [];
    queens.value = to;
  };
  const tap = (square: Square) => change(addOrRemove(queens.value, square));
  const travel = (from: typeof past, to: typeof past) => {
    to.value = [...to.value, queens.value];
    queens.value = from.value.at(-1)!;
    from.value = from.value.slice(0, -1);
  };
  const complete = async (want: string) => {
    const answer = await ask<Remark>("complete", { n, queens: placed, want, lane: LANE });
    remark.value = { ...answer, about: placed };
  };
  const read = async () => {
    remark.value = null;
    const answer = await ask<{ queens: Square[]; say: Say }>("read", { n, text: typed.value });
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
        <Narration say={scene?.say} />
        <div role="status">{said && <p class="verdict">{sentences(said.say)[0]}</p>}</div>
        {solved && <WhereFound n={n} queens={placed} />}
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
          {["possible", "count", "hint"].map((want) => (
            <Button
              key={want}
              says={`try.${want}`}
              disabled={solved}
              does={() => complete(want)}
            />
          ))}
          <Button
            says="try.finish"
            disabled={!judged || scene?.tone === "bad" || solved}
            does={() => watch(searchFor(n, "mark", placed), 0)}
          />
        </div>
        <Form says="try.check" does={read}>
          <Field says="try.typed" text={typed} size={18} placeholder={t("try.typed_like")} />
        </Form>
      </div>
    </div>
  );
}

function WhereFound({ n, queens }: { n: number; queens: Square[] }): JSX.Element {
  const rows = [...queens].sort(([one], [other]) => one - other).map(([, row]) => row);
  const found = useAnswer<{ found: Found | null }>("locate", { rows, lane: "locate" })?.found;
  if (!found) {
    return found === null ? <p>{t("gallery.not_reached")}</p> : <Progress lane="locate" />;
  }
  const { step } = found;
  return (
    <a
      class="verdict good"
      href={queryOf({ view: "watch", n, step })}
      onClick={inPage(() => watch(searchFor(n, "mark"), step))}
    >
      {t("try.found_at", { ...found })}
    </a>
  );
}
