import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask, complain, copy, dialog, origin, ReachNote, t } from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Confirm } from "../parts/controls.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { downloadResults, type Keyed, ownClasses } from "./owned.ts";
import { isGone } from "./session.ts";
import StoredClasses, { date } from "./StoredClasses.tsx";
import { command, reachesPhones, resumeClass, roll, startClass, teaching } from "./teacher.tsx";

const HELP_AFTER_MS = 30_000;

type Unfinished = { own: Keyed; created: number };

/** However old it is, phones may still be in it, and would never hear of a new one. */
async function unfinishedClass(): Promise<Unfinished | undefined> {
  const [own] = ownClasses.value;
  if (!own) return;
  try {
    const { ended, created } = await ask("class:summary", own);
    return ended ? undefined : { own, created };
  } catch (error) {
    if (!isGone(error)) throw error;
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
          <Button says="class.download" once does={() => downloadResults({ code, key })} />
          <Confirm says="class.end" does={end} />
        </div>
        <p class="aside">{t("class.retention", { days })}</p>
      </div>
    </div>
  );
}
