import type { JSX } from "preact";
import { complain, dialog, lazy, listen, load, role, shown, t } from "../kit.ts";
import { Button, Confirm } from "../parts/controls.tsx";
import ClassDialog from "./ClassDialog.tsx";
import { leave } from "./session.ts";
import { exploring, returnToClass } from "./student.tsx";
import { command, digressing, reachesPhones, returnToLesson, roll, teaching } from "./teacher.tsx";
import { openGrid } from "./grid/open.tsx";
import { isPrivate } from "./grid/privateScreen.ts";
import { type Desk, desk } from "./work/desk.ts";
import { leaveHomework } from "./work/homework.ts";
import { delivery, MyWork } from "./work/MyWork.tsx";
import { studentName } from "./work/people.ts";

const HandIn = lazy(() => import("./work/HandIn.tsx"));

// Another of the teacher's pages has chosen something for the projector.
listen("class:projected", (cell) => {
  const own = teaching.peek();
  if (!own || isPrivate.peek()) return;
  const { code, key } = own;
  load(() => import("./grid/project.tsx")).then(({ project }) => project({ code, key }, cell))
    .catch(complain);
});

/** The strip under the header while this page is in a class, or does its homework. */
export default function ClassBar(): JSX.Element {
  if (role.value === "homework") return <HomeworkBar />;
  return role.value === "teacher" ? <TeacherBar /> : <StudentBar />;
}

const openClass = () => dialog.value = ClassDialog;

function TeacherBar(): JSX.Element {
  return (
    <aside class="banner">
      <span>
        {t("class.code")} <b class="class-code">{teaching.value?.code}</b>
      </span>
      <span id="present" role="status" class="lead">
        {t("class.present", { count: roll.value.present })}
      </span>
      {!reachesPhones.value && <Button says="class.unreachable" primary does={openClass} />}
      {digressing.value && <Button says="class.return_to_lesson" primary does={returnToLesson} />}
      <Button says="class.recall" does={() => command("set", { recall: true })} />
      <Button says="grid.open" does={() => openGrid(teaching.peek()!)} />
      <Button says="class.manage" does={openClass} />
    </aside>
  );
}

function StudentBar(): JSX.Element {
  return (
    <aside class={exploring.value ? "banner learner away" : "banner learner"}>
      <span role="status" class="lead">
        {t(exploring.value ? "class.exploring" : "class.following", { code: shown.code.value })}
      </span>
      <Working />
      {exploring.value && <Button says="class.return" primary does={returnToClass} />}
      <Confirm says="class.leave" does={leave} />
    </aside>
  );
}

function HomeworkBar(): JSX.Element {
  return (
    <aside class="banner learner">
      <b class="lead">{t("homework.bar")}</b>
      <Working />
      <Confirm says="class.leave" does={leaveHomework} />
    </aside>
  );
}

function Working(): JSX.Element | null {
  const at = desk.value;
  if (!at || at.mustSayWho) return null;
  return (
    <>
      <span class="standing">
        <Standing at={at} />
      </span>
      {at.isNamed.value && <b id="student">{studentName.value}</b>}
      <Button says="work.mine" does={() => dialog.value = MyWork} />
    </>
  );
}

/** One sentence, about the work that is on the screen. */
function Standing({ at }: { at: Desk }): JSX.Element | null {
  if (at.isOffTask) return <span id="delivery" class="amiss">{t("work.off_task")}</span>;
  const view = shown.view.value;
  if (view === "code") return <HandIn />;
  if (!at.homework && view !== "try" && !at.isHeldUp) return null;
  return <span id="delivery" class={at.isHeldUp ? "amiss" : undefined}>{delivery(at)}</span>;
}
