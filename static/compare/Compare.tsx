import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { algos, t } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { Growth } from "../parts/Growth.tsx";
import { Race } from "./Race.tsx";

export default function Compare(): JSX.Element {
  const goal = useSignal<"first" | "all">("first");
  const unit = useSignal<"squares" | "placements">("squares");
  // A twin does exactly the work of another strategy, so its column would be the same.
  const names = Object.keys(algos).filter((algo) => algos[algo].role !== "twin");
  const title = t(`race.title_${unit.value}`);
  return (
    <div class="columns">
      <Race />
      <section>
        <h2>{title}</h2>
        <div class="row">
          <Choice of={unit} among={["squares", "placements"]} label={(each) => `race.by_${each}`} />
          <Choice of={goal} among={["first", "all"]} label={(each) => `race.to_${each}`} />
        </div>
        <Growth
          title={title}
          series={names.map((algo) => ({
            name: t(`algo.${algo}`),
            algo,
            read: (measure) => measure[goal.value]?.[unit.value],
          }))}
        />
        <p class="aside">{t(`race.note_${unit.value}`)} {t("race.table_note")}</p>
      </section>
    </div>
  );
}

function Choice<T extends string>(
  { of, among, label }: { of: Signal<T>; among: T[]; label(each: T): string },
): JSX.Element {
  return (
    <div class="row" role="group">
      {among.map((each) => (
        <Button
          key={each}
          says={label(each)}
          pressed={of.value === each}
          does={() => of.value = each}
        />
      ))}
    </div>
  );
}
