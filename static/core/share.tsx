import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { query } from "./address.ts";
import { ask } from "./net.ts";
import { complain, toast } from "./notices.ts";
import { reach, role } from "./state.ts";
import type { Reach } from "./types.ts";
import { t } from "./words.ts";

/** Which of the laptop's addresses the teacher picked, if it has several. */
const pickedOrigin = signal("");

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

export function copyLink(): void {
  const link = `${origin()}/${query.value}`;
  const copied = copy(link);
  toast.value = () => (
    <>
      <b>{t(copied ? "page.copied" : "page.copy_this")}</b> <code>{link}</code>
      <ReachNote onChange={copyLink} brief={role.value === "student"} />
    </>
  );
}

/** How far a link reaches, and how to change that. */
export function ReachNote(
  { onChange, brief }: { onChange?: () => void; brief?: boolean },
): JSX.Element {
  const { scope, origins, can_open } = reach.value!;
  const open = () =>
    ask<Reach>("reach:open", {}).then((now) => {
      reach.value = now;
      onChange?.();
    }, complain);
  return (
    <p class="reach">
      {t(`page.reach_${scope}`)} {scope === "network" && !brief && t("page.reach_further")}
      {can_open && <button type="button" onClick={open}>{t("page.open_up")}</button>}
      {origins.length > 1 && (
        <label>
          {t("page.addresses")}{" "}
          <select
            value={origin()}
            onChange={(event) => {
              pickedOrigin.value = event.currentTarget.value;
              onChange?.();
            }}
          >
            {origins.map((each) => <option key={each}>{each}</option>)}
          </select>
        </label>
      )}
    </p>
  );
}
