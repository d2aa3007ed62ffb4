// The published site, whose links last when this server is off.

import { computed, signal } from "@preact/signals";
import { boot } from "../core/boot.ts";
import { browserStorage, tabStorage } from "../core/storage.ts";

/** From where this server can be reached, and what it knows of a site. */
export const reach = signal(boot.reach);

const told = signal(browserStorage.get("site"));
addEventListener("storage", () => told.value = browserStorage.get("site"));

export function tellSite(address: string | null): void {
  browserStorage.set("site", told.value = address);
}

/** The address of the site's first page. What this browser was told comes before the setting. */
export const siteAddress = computed(() => told.value ?? reach.value!.site);

/** A room with no internet needs the server's links, but only for the lesson. */
const passedOver = signal(!!tabStorage.get("server-links"));

export function passOver(is: boolean): void {
  tabStorage.set("server-links", is ? "1" : null);
  passedOver.value = is;
}

export function siteOpens(query: string): boolean {
  const fields = new URLSearchParams(query.split("#")[0]);
  const fits = fields.get("view") === "code" || Number(fields.get("n")) <= reach.value!.site_n!;
  return fits && !fields.has("class");
}

/** Whether a link with this query is given the site's address. */
export const lasts = (query: string): boolean =>
  !!siteAddress.value && siteOpens(query) && !passedOver.value;
