import type { JSX } from "preact";
import { dialog, prose } from "../kit.ts";
import { Button } from "../parts/controls.tsx";
import { FileButton } from "../parts/files.tsx";
import { Examples } from "./Examples.tsx";
import { openFiles } from "./files.ts";
import { PasteOutput } from "./PasteOutput.tsx";
import { draft, guest, show } from "./program.ts";
import { run, running, stop } from "./run.ts";

export function Toolbar(): JSX.Element {
  return (
    <div class="row toolbar">
      <Button primary says="code.run" does={() => void run()} />
      <Button says="code.stop" does={stop} disabled={!running.value} />
      <Button says="code.examples" does={() => dialog.value = Examples} />
      <FileButton
        id="open-files"
        says="code.open_files"
        multiple
        accept=".py,.pyw,.txt"
        onFiles={openFiles}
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
