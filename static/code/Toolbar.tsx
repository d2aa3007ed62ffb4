import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { act, complain, dialog, prose, shown, t } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { openFiles } from "./files.ts";
import { PasteOutput } from "./PasteOutput.tsx";
import { draft, earlierDrafts, examples, guest, show } from "./program.ts";
import { run, running, stop } from "./run.ts";

export function Toolbar(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    openFiles([...currentTarget.files!]).catch(complain);
    currentTarget.value = ""; // so that the same file, saved again, can be opened again
  };
  return (
    <div class="row toolbar">
      <Button primary says="code.run" does={() => void run()} />
      <Button says="code.stop" does={stop} disabled={!running.value} />
      <Examples />
      <Button says="code.open_files" does={() => input.current!.click()} />
      <input
        id="open-files"
        ref={input}
        type="file"
        multiple
        hidden
        accept=".py,.pyw,.txt"
        onChange={picked}
      />
      <Button says="code.paste_output" does={() => dialog.value = PasteOutput} />
    </div>
  );
}

const firstLine = (program: string) => program.trim().split("\n", 1)[0].slice(0, 40);

function Examples(): JSX.Element {
  const [all, drafts] = [examples.value, earlierDrafts.value];
  const groups = [...new Set(all.map(({ group }) => group))];
  const pick = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const { value } = currentTarget;
    const text = drafts[Number(value)];
    if (text) show({ from: { keys: ["code.from_earlier"], values: {} }, text });
    else act(() => ({ example: value, fragment: "" }));
  };
  return (
    <select aria-label={t("code.examples")} value={shown.example.value ?? ""} onChange={pick}>
      <option value="" disabled>{t("code.examples")}</option>
      {groups.map((group) => (
        <optgroup key={group} label={t(`examples.${group}`)}>
          {all.filter((each) => each.group === group).map(({ name }) => (
            <option key={name} value={name}>{t(`example.${name}`)}</option>
          ))}
        </optgroup>
      ))}
      {drafts.length > 0 && (
        <optgroup label={t("code.earlier_drafts")}>
          {drafts.map((text, at) => (
            <option key={at} value={at}>{at + 1}. {firstLine(text)}</option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

/** Says whose text the editor holds, when that is not the draft. */
export function GuestNote(): JSX.Element | null {
  return guest.value && (
    <p class="guest">
      <span>{prose(guest.value.from)}</span>
      {draft.value.trim() && <Button says="code.back_to_draft" does={() => show(null)} />}
    </p>
  );
}
