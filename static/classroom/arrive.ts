import { boot, complain, dialog, TEACHING } from "../core.ts";
import JoinDialog from "./JoinDialog.tsx";
import { ownClasses } from "./keys.ts";
import { joinClass } from "./student.tsx";
import { resumeClass } from "./teacher.tsx";

/** A page has loaded that belongs to a class, or wants to. */
export async function arrive(): Promise<void> {
  const { code } = boot.link;
  const taught = sessionStorage.getItem(TEACHING);
  sessionStorage.removeItem(TEACHING);
  if (code) {
    return await joinClass(code).catch((error) => {
      dialog.value = JoinDialog;
      setTimeout(() => complain(error)); // once the dialog is there to show it
    });
  }
  if (boot.shell === "join") return void (dialog.value = JoinDialog);
  const own = ownClasses.value.find((each) => each.code === taught);
  const [{ name: opened }] = performance.getEntriesByType("navigation");
  if (own) await resumeClass(own, !new URL(opened).search);
}
