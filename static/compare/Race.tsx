import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Frame, Search } from "../core/types.ts";
import {
  act,
  alertText,
  algos,
  AlgoSelect,
  Board,
  chooseAlgo,
  chooseRival,
  display,
  Progress,
  realClock,
  rivalOf,
  screen,
  searchOf,
  sentences,
  setRaceClock,
  shown,
  t,
  useRemote,
} from "../kit.ts";
import { useAnswer, useLatest } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";

// One strategy may need a million times the other's work, so the clock speeds up as it runs.
const [LEAST_RATE, GROWTH] = [4, .4];

const { work } = shown;
const fits = ({ n, algo }: Search) => n <= algos[algo].largest_n;

/** The frame of a search's first solution, or of its end if it finds none. */
function useFinish(search: Search, lane: string): Frame | undefined {
  return useAnswer("seek", fits(search) ? { ...search, by: "solutions", number: 1, lane } : null)
    ?.frame;
}

export function Race(): JSX.Element {
  const { n, algo, given } = screen.value;
  const runners = [algo, rivalOf(screen.value, algos)].map((name) =>
    searchOf(screen.value, algos, name)
  );
  const finishes = [useFinish(runners[0], "race-0"), useFinish(runners[1], "race-1")];
  const end = Math.max(...finishes.map((finish) => finish?.counts.work ?? 0));
  const ready = finishes.every(Boolean);
  const running = useSignal(false);

  const set = (to: number) => {
    running.value = false;
    display.act(setRaceClock(Math.max(0, Math.min(end, to))));
  };
  const toggle = () => {
    if (!running.value && ready && work.value >= end) set(0);
    running.value = ready && !running.value;
  };
  useRemote({
    forward: () => set(work.value + 1),
    back: () => set(work.value - 1),
    toggle,
    home: () => set(0),
    end: () => set(end),
  });
  useLayoutEffect(() => {
    if (!running.value) return;
    let clock = work.value;
    return realClock.everyFrame((seconds) => {
      // Whatever else sets the clock, such as a new N or a class's teacher, also stops the race.
      if (!running.value || work.value !== Math.floor(clock)) return running.value = false;
      clock += seconds * Math.max(LEAST_RATE, GROWTH * clock);
      if (clock >= end) set(end);
      else display.act(setRaceClock(Math.floor(clock)));
    });
  }, [running.value]);
  useLayoutEffect(() => () => void (running.value = false), [JSON.stringify(runners)]);

  const clock = t("race.clock", { count: ready ? Math.min(work.value, end) : work.value });
  return (
    <section>
      <h2>{t("race.title", { n })}</h2>
      <div class="race">
        {runners.map((search, side) => (
          <div key={side} class="runner">
            <AlgoSelect
              label={t(`race.side_${side}`)}
              value={search.algo}
              onChoose={(name) => act((side ? chooseRival : chooseAlgo)(name))}
            />
            {fits(search)
              ? <Runner key={JSON.stringify(search)} search={search} finish={finishes[side]} />
              : (
                <p role="alert" class="problem">
                  {alertText({
                    key: "error.n_too_large",
                    values: { algo: search.algo, most: algos[search.algo].largest_n },
                  })}
                </p>
              )}
            {given.length > search.given.length && <p class="aside">{t("race.no_given")}</p>}
            <Progress lane={`race-${side}`} />
          </div>
        ))}
      </div>
      <div class="row">
        <Button
          says={running.value ? "page.pause" : "race.run"}
          primary
          disabled={!ready}
          does={toggle}
        />
        <Button says="page.restart" does={() => set(0)} />
        <input
          type="range"
          aria-label={t("race.clock_name")}
          aria-valuetext={clock}
          max={end}
          value={work.value}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
        <b id="clock">{clock}</b>
      </div>
      <p class="aside">{t("race.unit")}</p>
    </section>
  );
}

function Runner({ search, finish }: { search: Search; finish?: Frame }): JSX.Element {
  const finished = finish && work.value >= finish.counts.work ? finish : undefined;
  const body = { ...search, by: "work", number: work.value } as const;
  const latest = useLatest("seek", finish && !finished ? body : null);
  const frame = finished ?? latest?.frame;
  const effort = useAnswer("measure", finished ? search : null)?.first;
  const outcome = finished?.type === "solution" ? "race.solved" : "race.unsolved";
  return (
    <>
      <Board
        n={search.n}
        step={frame?.step}
        scene={frame?.scene ?? {}}
        byRows={algos[search.algo].by_rows}
      />
      <p class="caption">
        {!finished && frame && sentences(frame.scene.say)[0]}
        <b role="status">{finished && t(outcome, { count: finished.counts.work })}</b>
      </p>
      <p class="effort">{effort && t("race.effort", { ...effort })}</p>
    </>
  );
}
