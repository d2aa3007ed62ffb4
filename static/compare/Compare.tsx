import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { boot, t } from "../core.ts";
import { Button } from "../parts/controls.tsx";
import { Growth } from "../parts/Growth.tsx";
import { Race } from "./Race.tsx";

// They do exactly the work of the recursive program.
const TWINS = ["iterative", "rows"];

export default function Compare(): JSX.Element {
  const goal = useSignal<"first" | "all">("first");
  const algos = Object.keys(boot.algos).filter((algo) => !TWINS.includes(algo));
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
          series={algos.map((algo) => ({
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
