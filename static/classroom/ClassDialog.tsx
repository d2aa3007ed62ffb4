import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask, complain, dialog, origin, ReachNote, t } from "../core.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Confirm } from "../parts/controls.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { downloadResults, type Keyed, ownClasses } from "./keys.ts";
import StoredClasses, { type Summary } from "./StoredClasses.tsx";
import { command, reachesPhones, resumeClass, roll, startClass, teaching } from "./teacher.tsx";

const HELP_AFTER_MS = 30_000;
/** A class started this lately is likelier to have lost its tab than to be over. */
const LESSON_SECONDS = 2 * 60 * 60;

async function unfinishedClass(): Promise<Keyed | undefined> {
  const [latest] = ownClasses.value;
  const summary = latest && await ask<Summary>("class:summary", latest).catch(() => null);
  if (summary && !summary.ended && Date.now() / 1000 - summary.created < LESSON_SECONDS) {
    return latest;
  }
}

export default function ClassDialog(): JSX.Element {
  const unfinished = useSignal<Keyed | undefined>(undefined);
  useEffect(() => {
    if (teaching.value) return;
    unfinishedClass().then(async (own) => own ? unfinished.value = own : await startClass()).catch(
      complain,
    );
  }, []);
  const own = unfinished.value;
  return (
    <Dialog title={t("class.title")} wide={!!teaching.value}>
      {teaching.value ? <Invitation /> : own && (
        <>
          <p>{t("class.unfinished", { code: own.code })}</p>
          <div class="row">
            <Button says="class.resume" primary does={() => resumeClass(own, true)} />
            <Button says="class.start_new" does={startClass} />
          </div>
        </>
      )}
    </Dialog>
  );
}

function Invitation(): JSX.Element {
  const { code, key, days, since } = teaching.peek()!;
  const url = `${origin()}/?class=${code}`;
  const image = useAnswer<{ image: string }>("qr", { url })?.image;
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
        <p id="code" class="class-code">{code}</p>
        <p class="tally">{t("class.present", { count: present })}</p>
        <div role="status">
          {overdue.value && !present && <p class="verdict">{t("class.nobody")}</p>}
        </div>
        <div class="row">
          <Button says="class.download" does={() => downloadResults({ code, key })} />
          <Confirm says="class.end" does={end} />
        </div>
        <p class="aside">{t("class.retention", { days })}</p>
      </div>
    </div>
  );
}
