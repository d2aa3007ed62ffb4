import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Task } from "../../core/types.ts";
import { act, dialog, online, onSite, openTask, t, takeover } from "../../kit.ts";
import { useAnswer } from "../../parts/answers.ts";
import { Button, Field, Form } from "../../parts/controls.tsx";
import { closeDialog, Dialog } from "../../parts/Dialog.tsx";
import { titleOf } from "../tasks.ts";
import { type Desk, desk } from "./desk.ts";
import type { Ledger } from "./ledger.ts";
import { studentName } from "./people.ts";
import { LONGEST_NAME, typedName, WhatIsSeen } from "./Who.tsx";

/** Where the student's work is, in a sentence. */
export function delivery({ outbox, ledger }: Desk): string {
  const problem = outbox.problem.value;
  if (onSite) return t("work.by_file");
  if (problem && outbox.unsent.value.length) {
    const why = problem.code === "no_class" ? "work.class_gone" : `error.${problem.code}`;
    return `${t("work.refused")} ${t(why, problem.values)}`;
  }
  if (!ledger.work.length) return t("work.seen_short");
  if (!outbox.unsent.value.length) return t("work.sent");
  return t(online.value ? "work.sending" : "work.unsent");
}

export function MyWork(): JSX.Element | null {
  const at = desk.value;
  const correcting = useSignal(false);
  const typed = useSignal(studentName.value);
  if (!at) return null;
  const { ledger, tasks } = at;
  const correct = () => {
    const name = typedName(typed.value);
    if (name) at.confirm(name);
    return Promise.resolve(correcting.value = !name);
  };
  const open = (task: Task) => {
    closeDialog();
    act(openTask(task));
  };
  return (
    <Dialog title={at.isNamed.value ? t("work.of", { name: studentName.value }) : t("work.mine")}>
      <div class="pairs tasks">
        {tasks.map((task) => [
          <button
            key={task.name}
            type="button"
            disabled={!!takeover.value}
            onClick={() =>
              open(task)}
          >
            {titleOf(task)}
          </button>,
          <span key={`${task.name} state`}>
            {task.kind === "code" ? t(at.programState) : <Progress {...{ ledger, task }} />}
          </span>,
        ])}
      </div>
      {(onSite || ledger.work.length > 0) && <p role="status" class="verdict">{delivery(at)}</p>}
      {ledger.hasUnhandedDraft && tasks.some(({ kind }) => kind === "code") && (
        <p class="verdict bad">{t("work.unhanded")}</p>
      )}
      <div class="row">
        <Button
          says="work.download"
          primary={onSite || !online.value}
          once
          disabled={!ledger.work.length}
          does={() => ledger.download()}
        />
        <Button says="work.next" does={() => at.askWho()} />
        {at.isNamed.value && <Button says="work.correct" does={() => correcting.value = true} />}
      </div>
      {correcting.value && (
        <Form says="work.save_name" does={correct}>
          <Field says="work.name" text={typed} size={16} maxLength={LONGEST_NAME} />
        </Form>
      )}
      <WhatIsSeen />
    </Dialog>
  );
}

function Progress({ ledger, task }: { ledger: Ledger; task: Task }): JSX.Element {
  const { start = 0, answers = [] } = ledger.latest(task) ?? {};
  const { kind, n, seed } = task;
  const work = kind === "quiz"
    ? { task: kind, n, seed, answers }
    : { task: "be" as const, n, start, answers };
  const review = useAnswer("review", answers.length ? { work } : null);
  if (review && !review.question) return <>{t("work.finished")}</>;
  return <>{t(answers.length ? "work.answers" : "work.not_begun", { count: answers.length })}</>;
}

/** For work that may not have reached a class before it ended. */
export function offerFile(ledger: Ledger): void {
  dialog.value = () => (
    <Dialog title={t("work.mine")}>
      <p>{t("work.ended")}</p>
      <div class="row">
        <Button says="work.download" primary once does={() => ledger.download()} />
      </div>
    </Dialog>
  );
}
