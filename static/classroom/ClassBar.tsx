import type { JSX } from "preact";
import { dialog, role, shown, t } from "../kit.ts";
import { Button, Confirm } from "../parts/controls.tsx";
import ClassDialog from "./ClassDialog.tsx";
import { leave } from "./session.ts";
import { exploring, returnToClass } from "./student.tsx";
import { command, reachesPhones, roll, teaching } from "./teacher.tsx";

/** The strip under the header while this page is in a class. */
export default function ClassBar(): JSX.Element {
  return role.value === "teacher" ? <TeacherBar /> : <StudentBar />;
}

const openClass = () => dialog.value = ClassDialog;

function TeacherBar(): JSX.Element {
  return (
    <aside class="banner">
      <span>
        {t("class.code")} <b class="class-code">{teaching.value?.code}</b>
      </span>
      <span id="present" role="status">{t("class.present", { count: roll.value.present })}</span>
      {!reachesPhones.value && <Button says="class.unreachable" primary does={openClass} />}
      <Button says="class.recall" does={() => command("set", { recall: true })} />
      <Button says="class.manage" does={openClass} />
    </aside>
  );
}

function StudentBar(): JSX.Element {
  return (
    <aside class={exploring.value ? "banner away" : "banner"}>
      <span role="status">
        {t(exploring.value ? "class.exploring" : "class.following", { code: shown.code.value })}
      </span>
      {exploring.value && <Button says="class.return" primary does={returnToClass} />}
      <Confirm says="class.leave" does={leave} />
    </aside>
  );
}
