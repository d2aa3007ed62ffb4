import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { complain, dialog, prose } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { Examples } from "./Examples.tsx";
import { openFiles } from "./files.ts";
import { PasteOutput } from "./PasteOutput.tsx";
import { draft, guest, show } from "./program.ts";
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
      <Button says="code.examples" does={() => dialog.value = Examples} />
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

/** Says whose text the editor holds, when that is not the draft. */
export function GuestNote(): JSX.Element | null {
  return guest.value && (
    <p class="guest">
      <span>{prose(guest.value.from)}</span>
      {draft.value.trim() && <Button says="code.back_to_draft" does={() => show(null)} />}
    </p>
  );
}
