import { effect, untracked, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clearAlerts, complain, dialog, onSite, t, takeover, warn } from "../../kit.ts";
import { Field, Form } from "../../parts/controls.tsx";
import { type Desk, desk } from "./desk.ts";
import { handOver, hasWork, newcomer, shelf, studentName } from "./people.ts";

export const LONGEST_NAME = 40;

/** Keeps the question of who is working on the stage until it is answered. */
export function askingWho(at: Desk, onAnswered: () => void): () => void {
  let wasAsking = false;
  return effect(() => {
    const isAsking = at.mustSayWho;
    if (isAsking && !wasAsking) dialog.value = null;
    if (isAsking && takeover.value !== Who) takeover.value = Who;
    if (wasAsking && !isAsking) untracked(onAnswered);
    wasAsking = isAsking;
  });
}

export function typedName(text: string): string {
  const name = text.trim().replace(/\s+/g, " ");
  clearAlerts();
  if (!name) warn("work.no_name");
  return name;
}

export function WhatIsSeen(): JSX.Element {
  return <p class="aside">{t(onSite ? "work.seen_in_file" : "work.seen")}</p>;
}

export function Who(): JSX.Element | null {
  const at = desk.value;
  const typed = useSignal("");
  const isMine = useSignal(true);
  const [others] = useState(shelf);
  if (!at) return null;
  const last = studentName.value;
  const isInDoubt = !last && !at.workedUnnamed && hasWork(at.code);
  const start = async () => {
    const name = typedName(typed.value);
    if (!name) return;
    if (last || !isMine.value) await handOver(at.code, newcomer(name));
    else at.confirm(name);
  };
  const known = [
    ...last || !at.needsName() ? [{ name: last, goOn: () => at.confirm(last) }] : [],
    ...others.map((other) => ({ ...other, goOn: () => handOver(at.code, other).catch(complain) })),
  ];
  return (
    <section class="who">
      <h2>{t("work.who")}</h2>
      <div class="row">
        {known.map(({ name, goOn }, index) => (
          <button key={index} type="button" onClick={goOn}>
            {t(name ? "work.go_on_as" : "work.go_on_unnamed", { name })}
          </button>
        ))}
      </div>
      {known.length > 0 && <p>{t("work.or_new")}</p>}
      <Form says="work.start" does={start}>
        {isInDoubt && (
          <fieldset>
            <legend>{t("work.found")}</legend>
            {[true, false].map((mine) => (
              <label key={mine} class="check">
                <input type="radio" name="mine" required onChange={() => isMine.value = mine} />
                {t(mine ? "work.found_mine" : "work.found_not_mine")}
              </label>
            ))}
          </fieldset>
        )}
        <Field says="work.name" text={typed} size={16} maxLength={LONGEST_NAME} autofocus />
      </Form>
      <WhatIsSeen />
    </section>
  );
}
