import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../kit.ts";
import { Field, Form } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { askPython, finds, present } from "./run.ts";

const pasted = signal("");
const size = signal("");

export async function judgePasted(): Promise<void> {
  const typed = size.peek().trim();
  const n = typed ? (await askPython("number", { text: typed })).number : null;
  const answer = await askPython("output", { text: pasted.peek(), n, finds: finds.peek() });
  // Its first sentence only names the verdict, as the chip does.
  const say = { ...answer.say, keys: answer.say.keys.slice(1) };
  present({ ...answer, say: [say], line: null });
  closeDialog();
}

/** For a program in another language: what it printed is judged, and nothing is run. */
export function PasteOutput(): JSX.Element {
  return (
    <Dialog title={t("code.paste_output")}>
      <p>{t("code.paste_about")}</p>
      <textarea
        class="pasted"
        aria-label={t("code.pasted")}
        autofocus
        rows={10}
        spellcheck={false}
        value={pasted.value}
        onInput={(event) => pasted.value = event.currentTarget.value}
      />
      <Form says="code.check_output" does={judgePasted}>
        <Field says="code.pasted_n" text={size} size={3} numeric />
      </Form>
    </Dialog>
  );
}
