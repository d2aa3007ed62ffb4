// Homework follows no teacher, and needs no server.

import { batch } from "@preact/signals";
import { dialog, display, dropHomework, role, shown, takeover } from "../../kit.ts";
import { Desk } from "./desk.ts";
import { MyWork } from "./MyWork.tsx";
import { askingWho } from "./Who.tsx";

let cleanUps: (() => void)[] = [];

export function beginHomework(): void {
  const at = new Desk(shown.homework.peek()!, shown.tasks.peek(), () => true);
  const showTasks = () => {
    takeover.value = null;
    if (shown.view.peek() === "watch") dialog.value = MyWork;
  };
  role.value = "homework";
  cleanUps = [...at.start(), askingWho(at, showTasks)];
  if (!at.mustSayWho) showTasks();
}

export function leaveHomework(): void {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
  batch(() => {
    role.value = takeover.value = null;
    display.act(dropHomework);
  });
}
