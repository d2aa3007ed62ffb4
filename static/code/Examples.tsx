import type { JSX } from "preact";
import { act, t } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { earlierDrafts, examples, show } from "./program.ts";

function openExample(example: string): void {
  act(() => ({ example, fragment: "" }));
  closeDialog();
}

function openDraft(text: string): void {
  show({ from: { keys: ["code.from_earlier"], values: {} }, text });
  closeDialog();
}

export function Examples(): JSX.Element {
  const [all, drafts] = [examples.value, earlierDrafts.value];
  return (
    <Dialog wide title={t("code.examples")}>
      {!all.length && <Waiting />}
      <div class="examples">
        {[...new Set(all.map(({ group }) => group))].map((group) => (
          <section key={group}>
            <h3>{t(`examples.${group}`)}</h3>
            {all.filter((each) => each.group === group).map(({ name }) => (
              <Button
                key={name}
                says={`example.${name}`}
                does={() => openExample(name)}
              />
            ))}
          </section>
        ))}
      </div>
      {drafts.length > 0 && <h3>{t("code.earlier_drafts")}</h3>}
      <div class="examples">
        {drafts.map((text) => (
          <button
            key={text}
            type="button"
            class="draft"
            onClick={() => openDraft(text)}
          >
            {text.trim().split("\n", 3).map((line) => line.slice(0, 60)).join("\n")}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
