// Whether the room can see this page of the teacher's. A tab remembers both choices across reloads.

import { type Signal, signal } from "@preact/signals";
import { dialog, tabStorage } from "../../kit.ts";

const PRIVATE = "private-screen";

function remembered(name: string): Signal<boolean> {
  const choice = signal(!!tabStorage.get(name));
  choice.subscribe((is) => tabStorage.set(name, is ? "yes" : null));
  return choice;
}

/** A page that is not the projector keeps the grid, and projects on the others. */
export const isPrivate = remembered(PRIVATE);
export const namesHidden = remembered("hide-names");

/** A window that a page opens starts with a copy of its tab's storage, and so teaches its class. */
export function openPrivateWindow(): void {
  tabStorage.set(PRIVATE, "yes");
  open("/", "_blank", "popup,width=1100,height=700");
  tabStorage.set(PRIVATE, null);
  dialog.value = null;
}
