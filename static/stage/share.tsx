import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { onSite } from "../core/boot.ts";
import { toast } from "../core/notices.ts";
import { lang, t } from "../core/words.ts";
import { linkTo } from "../screen/current.ts";
import { programFragment, role } from "../screen/slots.ts";
import { lasts, reach, siteAddress } from "./lasting.ts";

/** Characters of a link that are shown. One that carries a program has thousands. */
const SHOWN = 160;

/** Which of the laptop's addresses the teacher picked, if it has several. */
export const pickedOrigin = signal("");

export function origin(): string {
  const { origins } = reach.value!;
  return origins.find((each) => each === pickedOrigin.value) ?? origins[0];
}

/** navigator.clipboard does not exist on a plain-http address, but this works everywhere. */
export function copy(text: string): boolean {
  const focused = document.activeElement as HTMLElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  // An open dialog makes the rest of the page inert.
  (focused.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  return copied;
}

/** The query of this screen for someone else, whose browser may prefer another language. */
export const sharedQuery = (): string =>
  linkTo(() => ({ lang: lang.value, fragment: programFragment.value }));

/** The whole address to hand out: the site's if that can open it and is wanted, else the server's. */
export function sharedLink(query = sharedQuery(), page: "" | "embed" = ""): string {
  if (!onSite && !lasts(query)) return `${origin()}/${page}${query}`;
  const site = onSite ? location.href : siteAddress.value;
  return new URL(`${page && `${page}.html`}${query}`, site).href;
}

export function copyLink(): void {
  const query = sharedQuery();
  const link = sharedLink(query);
  const copied = copy(link);
  toast.value = () => (
    <>
      <b>{t(copied ? "page.copied" : "page.copy_this")}</b>{" "}
      <code>{link.length > SHOWN && copied ? `${link.slice(0, SHOWN)}…` : link}</code>
      <ReachNote query={query} onChange={copyLink} brief={role.value === "student"} />
    </>
  );
}

export interface NoteProps {
  /** That of a link from `sharedLink`. A link with none is the server's, as a class's is. */
  query?: string;
  onChange?(): void;
  brief?: boolean;
}

/**
 * The shell fills this with parts/ReachNote.tsx, which is no part of the first view. A dialog
 * imports that itself, as a note that came late would move its buttons.
 */
export const reachNote = signal<ComponentType<NoteProps> | null>(null);

const ReachNote = (props: NoteProps): JSX.Element | null =>
  reachNote.value && <reachNote.value {...props} />;
