import type { JSX } from "preact";
import { draft, guest } from "../../code/program.ts";
import { clearAlerts, t, warn } from "../../kit.ts";
import { Button } from "../../parts/controls.tsx";
import { PROGRAM } from "../tasks.ts";
import { desk } from "./desk.ts";

/** The server's limit. A student who hands in by file must hear of it now, and not the teacher. */
const LARGEST_KB = 40;

export default function HandIn(): JSX.Element | null {
  const ledger = desk.value?.ledger;
  if (!ledger) return null;
  const handed = ledger.latest(PROGRAM)?.program;
  const handIn = () => {
    const program = draft.peek();
    clearAlerts();
    if (guest.peek()) warn("work.not_own");
    else if (!program.trim()) warn("error.no_program");
    else if (new Blob([program]).size > 1000 * LARGEST_KB) {
      warn("error.program_too_large", { most: LARGEST_KB });
    } else if (program !== handed) ledger.handIn(program);
  };
  return (
    <>
      <span id="handed">{t(ledger.programState)}</span>
      <Button
        says={handed ? "work.hand_in_again" : "work.hand_in"}
        primary={ledger.hasUnhandedDraft}
        does={handIn}
      />
    </>
  );
}
