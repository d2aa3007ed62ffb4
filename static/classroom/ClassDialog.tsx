import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask, complain, copy, dialog, origin, t } from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Check, Confirm } from "../parts/controls.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import ReachNote from "../parts/ReachNote.tsx";
import { TakeAway } from "./Carrying.tsx";
import { date } from "./dates.ts";
import { openHomework } from "./HomeworkDialog.tsx";
import { downloadResults, type Keyed, ownClasses } from "./owned.ts";
import { isGone, state } from "./session.ts";
import StoredClasses from "./StoredClasses.tsx";
import { command, reachesPhones, resumeClass, roll, startClass, teaching } from "./teacher.tsx";

const HELP_AFTER_MS = 30_000;

type Unfinished = { own: Keyed; created: number };

/** However old it is, phones may still be in it, and would never hear of a new one. */
async function unfinishedClass(): Promise<Unfinished | undefined> {
  for (const own of ownClasses.value) {
    try {
      const { ended, created, questions, setup } = await ask("class:summary", own);
      if (!ended) return { own, created };
      // One that was made only to hold homework is passed over, as it was no lesson.
      if (questions || !setup.homework.length) return;
    } catch (error) {
      if (!isGone(error)) throw error;
      return;
    }
  }
}

export default function ClassDialog(): JSX.Element {
  const unfinished = useSignal<Unfinished | undefined>(undefined);
  useEffect(() => {
    if (teaching.value) return;
    unfinishedClass().then(async (found) => found ? unfinished.value = found : await startClass())
      .catch(complain);
  }, []);
  const { own, created = 0 } = unfinished.value ?? {};
  return (
    <Dialog title={t("class.title")} wide={!!teaching.value}>
      {teaching.value ? <Invitation /> : own && (
        <>
          <p>{t("class.unfinished", { code: own.code, started: date(created, "short") })}</p>
          <div class="row">
            <Button says="class.resume" primary once does={() => resumeClass(own, true)} />
            <Button says="class.start_new" once does={startClass} />
          </div>
        </>
      )}
    </Dialog>
  );
}

function Invitation(): JSX.Element {
  const { code, key, days, since } = teaching.peek()!;
  const url = `${origin()}/?class=${code}`;
  const image = useAnswer("qr", { url })?.image;
  const copied = useSignal("");
  const overdue = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => overdue.value = true, since + HELP_AFTER_MS - Date.now());
    return () => clearTimeout(timer);
  }, []);
  const end = async () => {
    await command("end");
    dialog.value = StoredClasses;
  };
  const { present } = roll.value;
  return (
    <div class="invitation">
      <img src={image} alt={t("class.qr", { url })} />
      <div>
        <div class={reachesPhones.value ? "aside" : "problem"}>
          <ReachNote brief />
        </div>
        <p>{t("class.scan")}</p>
        <p class="address">{origin().replace("http://", "")}/join</p>
        <p id="class-code" class="class-code">{code}</p>
        <p class="tally">{t("class.present", { count: present })}</p>
        <div role="status">
          {overdue.value && !present && <p class="verdict">{t("class.nobody")}</p>}
        </div>
        <div class="row">
          <Button
            says={copied.value === url ? "class.link_copied" : "class.copy_link"}
            does={() => copy(url) && (copied.value = url)}
          />
          <Check
            says="class.ask_names"
            checked={!!state.value?.names}
            onChange={(names) => command("setup", { names }).catch(complain)}
          />
        </div>
        <div class="row">
          <Button says="class.download" once does={() => downloadResults({ code, key })} />
          <Button says="homework.set" does={() => openHomework({ code, key })} />
        </div>
        <div class="row">
          <Confirm says="class.end" does={end} />
        </div>
        <p class="aside">{t("class.retention", { days })}</p>
        <TakeAway own={{ code, key }} />
      </div>
    </div>
  );
}
