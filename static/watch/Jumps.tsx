import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Kind } from "../core/types.ts";
import { act, algo, ask, chooseStride, player, search, t, unlessLeft } from "../kit.ts";
import { Button, Check, Field, Form, readNumber } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";

export default function Jumps(): JSX.Element {
  const [step, solution] = [useSignal(""), useSignal("")];
  const { backtracks } = algo.value;
  const kinds: Kind[] = backtracks
    ? ["placements", "backtracks", "dead_ends", "solutions"]
    : ["solutions"];
  const go = (by: Kind, number: number) => {
    closeDialog();
    player.jump(by, number, true);
  };
  const skip = (kind: Kind, way: 1 | -1) => {
    closeDialog();
    player.skip(kind, way);
  };
  const overSubtree = async () => {
    const at = { ...search.value, step: player.frame.value?.step ?? 0, lane: "subtree" };
    go("steps", (await unlessLeft(ask("subtree", at))).step);
  };
  return (
    <Dialog title={t("page.jump")}>
      <div class="pairs">
        {kinds.map((kind) => [
          <Button key={`${kind}-`} says={`jump.previous_${kind}`} does={() => skip(kind, -1)} />,
          <Button key={kind} says={`jump.next_${kind}`} does={() => skip(kind, 1)} />,
        ])}
      </div>
      {backtracks && <Button says="jump.subtree" does={overSubtree} />}
      <Form says="jump.go_step" does={async () => go("steps", await readNumber(step.value))}>
        <Field says="jump.step" text={step} size={14} numeric />
      </Form>
      <Form
        says="jump.go_solution"
        does={async () => go("solutions", await readNumber(solution.value))}
      >
        <Field says="jump.solution" text={solution} size={14} numeric />
      </Form>
      <h3>{t("jump.pace")}</h3>
      <Check
        says="jump.moves_only"
        checked={player.stride.value === "moves"}
        onChange={(on) => act(chooseStride(on ? "moves" : "steps"))}
      />
      <Check
        says="jump.stop"
        checked={player.stopsAtSolutions.value}
        onChange={(on) => player.stopsAtSolutions.value = on}
      />
    </Dialog>
  );
}
