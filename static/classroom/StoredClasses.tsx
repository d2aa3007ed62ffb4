import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClassSummary } from "../core/types.ts";
import { ask, complain, role, t } from "../kit.ts";
import { Button, Confirm } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { BringIn, TakeAway } from "./Carrying.tsx";
import { date } from "./dates.ts";
import { openGrid } from "./grid/open.tsx";
import { openHomework } from "./HomeworkDialog.tsx";
import { downloadResults, forget, type Keyed, ownClasses } from "./owned.ts";
import { isGone, leave } from "./session.ts";
import { resumeClass, teaching } from "./teacher.tsx";

export default function StoredClasses(): JSX.Element {
  return (
    <Dialog title={t("class.stored")}>
      {!role.value && (
        <div class="row">
          <Button says="homework.set" does={() => openHomework()} />
        </div>
      )}
      {!ownClasses.value.length && <p>{t("class.none_stored")}</p>}
      {ownClasses.value.map((own) => <StoredClass key={own.code + own.key} own={own} />)}
      <BringIn />
    </Dialog>
  );
}

function StoredClass({ own }: { own: Keyed }): JSX.Element {
  const summary = useSignal<ClassSummary | "gone" | "key_replaced" | null>(null);
  useEffect(() => {
    ask("class:summary", own).then((found) => summary.value = found, (error) => {
      // The key is kept: the server may only have been started on another data folder.
      if (isGone(error)) {
        summary.value = error.problem.code === "no_class" ? "gone" : "key_replaced";
      } else complain(error);
    });
  }, []);
  const found = summary.value;
  if (!found || typeof found === "string") {
    return (
      <div class="row">
        <b>{own.code}</b>
        {found && (
          <>
            {t(`class.${found}`)} <Button says="class.forget" does={() => forget(own.code)} />
          </>
        )}
      </div>
    );
  }
  const remove = async () => {
    await ask("class:delete", own);
    if (teaching.value?.code === own.code) leave();
    forget(own.code);
  };
  return (
    <section class="stored">
      <h3>{own.code} · {date(found.created, "short")}</h3>
      <p>
        {t("class.summary", {
          counts: t("class.counts", { ...found }),
          expires: date(found.expires),
        })}
      </p>
      <div class="row">
        <Button says="grid.open" does={() => openGrid(own)} />
        <Button says="homework.open" does={() => openHomework(own)} />
        <Button says="class.download" once does={() => downloadResults(own)} />
        {!found.ended && !role.value && (
          <Button
            says="class.resume"
            does={() => resumeClass(own, true).then(closeDialog)}
          />
        )}
      </div>
      <TakeAway own={own} />
      <div class="row">
        <Confirm says="class.delete" does={remove} />
      </div>
    </section>
  );
}
