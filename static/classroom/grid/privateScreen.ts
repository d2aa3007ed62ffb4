// A teacher's page that is not the projector. It keeps the grid, and projects on the others.

import { signal } from "@preact/signals";
import { dialog, tabStorage } from "../../kit.ts";

/** Under this name a tab remembers the choice across reloads. */
const PRIVATE = "private-screen";

export const isPrivate = signal(!!tabStorage.get(PRIVATE));
isPrivate.subscribe((is) => tabStorage.set(PRIVATE, is ? "yes" : null));

/** A window that a page opens starts with a copy of its tab's storage, and so teaches its class. */
export function openPrivateWindow(): void {
  tabStorage.set(PRIVATE, "yes");
  open("/", "_blank", "popup,width=1100,height=700");
  tabStorage.set(PRIVATE, null);
  dialog.value = null;
}
