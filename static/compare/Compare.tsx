import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { algos, t } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { Growth } from "../parts/Growth.tsx";
import { Race } from "./Race.tsx";

export default function Compare(): JSX.Element {
  const goal = useSignal<"first" | "all">("first");
  // A twin does exactly the work of another strategy, so its column would be the same.
  const names = Object.keys(algos).filter((algo) => algos[algo].role !== "twin");
  return (
    <div class="columns">
      <Race />
      <section>
        <h2>{t("race.work_title")}</h2>
        <div class="row">
          <Button
            says="race.to_first"
            pressed={goal.value === "first"}
            does={() => goal.value = "first"}
          />
          <Button
            says="race.to_all"
            pressed={goal.value === "all"}
            does={() => goal.value = "all"}
          />
        </div>
        <Growth
          title={t("race.work_title")}
          series={names.map((algo) => ({
            name: t(`algo.${algo}`),
            algo,
            read: (measure) => measure[goal.value]?.work,
          }))}
        />
        <p class="aside">{t("race.table_note")}</p>
      </section>
    </div>
  );
}
