import type { JSX } from "preact";
import { draft, guest } from "../../code/program.ts";
import { clearAlerts, dialog, onSite, t, warn } from "../../kit.ts";
import { Button } from "../../parts/controls.tsx";
import { PROGRAM } from "../tasks.ts";
import { desk } from "./desk.ts";
import { delivery, MyWork } from "./MyWork.tsx";

/** The server's limit. A student who hands in by file must hear of it now, and not the teacher. */
const LARGEST_KB = 40;

export default function HandIn(): JSX.Element | null {
  const at = desk.value;
  if (!at) return null;
  const { ledger, outbox, isHeldUp } = at;
  const handed = ledger.latest(PROGRAM)?.program;
  const handIn = () => {
    const program = draft.peek();
    clearAlerts();
    if (guest.peek()) warn("work.not_own");
    else if (!program.trim()) warn("error.no_program");
    else if (new Blob([program]).size > 1000 * LARGEST_KB) {
      warn("error.program_too_large", { most: LARGEST_KB });
    } else {
      if (program !== handed) ledger.handIn(program);
      if (onSite) dialog.value = MyWork; // nothing has reached the teacher yet, and the file is there
    }
  };
  return (
    <>
      <span id="handed" role="status" class={isHeldUp ? "amiss" : undefined}>
        {isHeldUp && outbox.problem.value ? delivery(at) : t(at.programState)}
      </span>
      <Button
        says={handed ? "work.hand_in_again" : "work.hand_in"}
        primary={ledger.hasUnhandedDraft}
        does={handIn}
      />
    </>
  );
}
