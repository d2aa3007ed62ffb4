// The published site, whose links last when this server is off.

import { computed, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { boot } from "../core/boot.ts";
import { ask } from "../core/net.ts";
import { clearAlerts, complain } from "../core/notices.ts";
import { browserStorage, tabStorage } from "../core/storage.ts";
import { t } from "../core/words.ts";

/** From where this server can be reached, and what it knows of a site. */
export const reach = signal(boot.reach);

const told = signal(browserStorage.get("site"));
addEventListener("storage", () => told.value = browserStorage.get("site"));

/** The address of the site's first page. What this browser was told comes before the setting. */
export const siteAddress = computed(() => told.value ?? reach.value!.site);

/** A room with no internet needs the server's links, but only for the lesson. */
const passedOver = signal(!!tabStorage.get("server-links"));

function passOver(is: boolean): void {
  tabStorage.set("server-links", is ? "1" : null);
  passedOver.value = is;
}

function siteOpens(query: string): boolean {
  const fields = new URLSearchParams(query.split("#")[0]);
  const fits = fields.get("view") === "code" || Number(fields.get("n")) <= reach.value!.site_n!;
  return fits && !fields.has("class");
}

/** Whether a link with this query is given the site's address. */
export const lasts = (query: string): boolean =>
  !!siteAddress.value && siteOpens(query) && !passedOver.value;

/** Changes between the site's link and the server's, and takes the site's address. */
export function SiteChoice({ query, onChange }: { query: string; onChange?(): void }): JSX.Element {
  const typed = useSignal<string | null>(null);
  const known = siteAddress.value;
  const choose = (server: boolean) => {
    passOver(server);
    onChange?.();
  };
  const save = async (text: string) => {
    const address = text.trim() ? (await ask("site_address", { text })).address : null;
    browserStorage.set("site", told.value = address);
    typed.value = null;
    clearAlerts();
    choose(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    save(typed.value!).catch(complain);
  };
  // The second half of a double click would land on whatever has taken the button's place.
  const button = (says: string, does: () => void) => (
    <button
      type="button"
      onClick={({ detail }) => detail < 2 && does()}
    >
      {t(says)}
    </button>
  );
  if (typed.value !== null) {
    return (
      <form class="reach" onSubmit={submit}>
        <p>{t("site.how")}</p>
        <input
          type="text"
          inputMode="url"
          size={28}
          aria-label={t("site.address")}
          placeholder="https://name.github.io/queens/"
          value={typed.value}
          onInput={({ currentTarget }) => typed.value = currentTarget.value}
          ref={focus}
        />{" "}
        <button type="submit">{t("site.save")}</button>
      </form>
    );
  }
  return (
    <p class="reach">
      {known && (siteOpens(query)
        ? button(lasts(query) ? "site.use_server" : "site.use_site", () => choose(lasts(query)))
        : t("site.too_large", { most: reach.value!.site_n! }))}{" "}
      {button(known ? "site.change" : "site.set_up", () => typed.value = known ?? "")}
    </p>
  );
}

const focus = (field: HTMLInputElement | null) => field?.focus();
