import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  AlgoSelect,
  Board,
  boot,
  choose,
  everyFrame,
  type Frame,
  Progress,
  rival,
  search,
  sentences,
  t,
  useRemote,
  work,
} from "../core.ts";
import { useAnswer, useLatest } from "../parts/answers.ts";
import { Button } from "../parts/controls.tsx";

// One strategy may need a million times the other's work, so the clock speeds up as it runs.
const [LEAST_RATE, GROWTH] = [4, .4];

const fits = (algo: string) => search.value.n <= boot.algos[algo].largest_n;

/** The frame of a strategy's first solution, or of its end if it finds none. */
function useFinish(algo: string, lane: string): Frame | undefined {
  const body = { n: search.value.n, algo, by: "solutions", number: 1, lane };
  return useAnswer<{ frame: Frame }>("seek", fits(algo) ? body : null)?.frame;
}

export function Race(): JSX.Element {
  const { n, algo } = search.value;
  const algos = [algo, rival.value ?? (algo === "permutations" ? "mark" : "permutations")];
  const finishes = [useFinish(algos[0], "race-0"), useFinish(algos[1], "race-1")];
  const end = Math.max(...finishes.map((finish) => finish?.counts.work ?? 0));
  const ready = finishes.every(Boolean);
  const running = useSignal(false);

  const set = (to: number) => {
    running.value = false;
    work.value = Math.max(0, Math.min(end, to));
  };
  const toggle = () => {
    if (work.value >= end) work.value = 0;
    running.value = ready && !running.value;
  };
  useRemote({
    forward: () => set(work.value + 1),
    back: () => set(work.value - 1),
    toggle,
    home: () => set(0),
    end: () => set(end),
  });
  useEffect(() => () => void (running.value = false), [n, ...algos]);
  useEffect(() => {
    if (!running.value) return;
    let clock = work.value;
    return everyFrame((seconds) => {
      clock += seconds * Math.max(LEAST_RATE, GROWTH * clock);
      if (clock >= end) set(end);
      else work.value = Math.floor(clock);
    });
  }, [running.value]);

  const choosers = [
    (name: string) => {
      rival.value = algos[1];
      choose(n, name);
    },
    (name: string) => {
      rival.value = name;
      set(0);
    },
  ];
  const clock = t("race.clock", { count: ready ? Math.min(work.value, end) : work.value });
  return (
    <section>
      <h2>{t("race.title", { n })}</h2>
      <div class="race">
        {algos.map((name, side) => (
          <div key={side} class="runner">
            <AlgoSelect label={t(`race.side_${side}`)} value={name} onChoose={choosers[side]} />
            {fits(name)
              ? <Runner key={name + n} algo={name} finish={finishes[side]} />
              : (
                <p role="alert" class="problem">
                  {t("error.n_too_large", {
                    algo: t(`algo.${name}`),
                    most: boot.algos[name].largest_n,
                  })}
                </p>
              )}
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

function Runner({ algo, finish }: { algo: string; finish?: Frame }): JSX.Element {
  const { n } = search.value;
  const finished = finish && work.value >= finish.counts.work ? finish : undefined;
  const body = { n, algo, by: "work", number: work.value };
  const latest = useLatest<{ frame: Frame }>("seek", finish && !finished ? body : null);
  const frame = finished ?? latest?.frame;
  const outcome = finished?.type === "solution" ? "race.solved" : "race.unsolved";
  return (
    <>
      <Board
        n={n}
        step={frame?.step}
        scene={frame?.scene ?? {}}
        byRows={boot.algos[algo].by_rows}
      />
      <p class="caption">
        {!finished && frame && sentences(frame.scene.say)[0]}
        <b role="status">{finished && t(outcome, { count: finished.counts.work })}</b>
      </p>
    </>
  );
}
