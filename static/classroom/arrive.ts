import { attendClass, boot, complain, dialog, display, tabStorage, TEACHING } from "../kit.ts";
import { openGrid } from "./grid/open.tsx";
import { isPrivate } from "./grid/privateScreen.ts";
import { forgetProjected, projected } from "./grid/projected.ts";
import JoinDialog from "./JoinDialog.tsx";
import { ownClass } from "./owned.ts";
import { isGone } from "./session.ts";
import { joinClass } from "./student.tsx";
import { resumeClass } from "./teacher.tsx";
import { beginHomework } from "./work/homework.ts";

/** A page has loaded that belongs to a class, or wants to. Until it is in, a reload tries again. */
export async function arrive(): Promise<void> {
  const { code, homework } = boot.link;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A link that is followed, or a second window, names a screen of its own.
  if (arrival.type === "navigate") forgetProjected();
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
  const own = ownClass(tabStorage.get(TEACHING));
  const isProjecting = Object.keys(projected()).length > 0;
  if (own) {
    // Neither the bare address nor a student's program is a screen to take the class to.
    await resumeClass(own, isProjecting || !new URL(arrival.name).search).catch((error) => {
      if (isGone(error)) stopTeaching();
      throw error;
    });
    if (isPrivate.peek()) openGrid(own);
  } else stopTeaching();
  if (isProjecting) await (await import("./grid/project.tsx")).projectAgain();
}
