import { boot, classCode, complain, dialog, tabStorage, TEACHING } from "../core.ts";
import JoinDialog from "./JoinDialog.tsx";
import { ownClasses } from "./keys.ts";
import { isGone } from "./session.ts";
import { joinClass } from "./student.tsx";
import { resumeClass } from "./teacher.tsx";

/** A page has loaded that belongs to a class, or wants to. Until it is in, a reload tries again. */
export async function arrive(): Promise<void> {
  const { code } = boot.link;
  const stopTeaching = () => tabStorage.removeItem(TEACHING);
  if (code || boot.shell === "join") stopTeaching();
  if (code) {
    return await joinClass(code).catch((error) => {
      classCode.value = null;
      dialog.value = JoinDialog;
      setTimeout(() => complain(error)); // once the dialog is there to show it
    });
  }
  if (boot.shell === "join") return void (dialog.value = JoinDialog);
  const own = ownClasses.value.find((each) => each.code === tabStorage.getItem(TEACHING));
  if (!own) return stopTeaching();
  const [{ name: opened }] = performance.getEntriesByType("navigation");
  await resumeClass(own, !new URL(opened).search).catch((error) => {
    if (isGone(error)) stopTeaching();
    throw error;
  });
}
