import { attendClass, boot, complain, dialog, display, tabStorage, TEACHING } from "../kit.ts";
import { openGrid } from "./grid/open.ts";
import { isPrivate } from "./grid/privateScreen.ts";
import JoinDialog from "./JoinDialog.tsx";
import { ownClasses } from "./owned.ts";
import { isGone } from "./session.ts";
import { joinClass } from "./student.tsx";
import { resumeClass } from "./teacher.tsx";
import { beginHomework } from "./work/homework.ts";

/** A page has loaded that belongs to a class, or wants to. Until it is in, a reload tries again. */
export async function arrive(): Promise<void> {
  const { code, homework } = boot.link;
  const stopTeaching = () => tabStorage.set(TEACHING, null);
  if (code || homework || boot.shell === "join") stopTeaching();
  if (homework) return beginHomework();
  if (code) {
    return await joinClass(code).catch((error) => {
      display.act(attendClass(null));
      dialog.value = JoinDialog;
      setTimeout(() => complain(error)); // once the dialog is there to show it
    });
  }
  if (boot.shell === "join") return void (dialog.value = JoinDialog);
  const own = ownClasses.value.find((each) => each.code === tabStorage.get(TEACHING));
  if (!own) return stopTeaching();
  // The bare address names no screen, so the teacher goes back to the class's.
  const [{ name: opened }] = performance.getEntriesByType("navigation");
  await resumeClass(own, !new URL(opened).search).catch((error) => {
    if (isGone(error)) stopTeaching();
    throw error;
  });
  if (isPrivate.peek()) await openGrid(own);
}
