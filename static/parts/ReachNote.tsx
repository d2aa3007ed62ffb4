import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  ask,
  clearAlerts,
  complain,
  lasts,
  type NoteProps,
  onSite,
  origin,
  passOver,
  pickedOrigin,
  reach,
  siteAddress,
  siteOpens,
  t,
  tellSite,
} from "../kit.ts";

/** How far a link reaches, and how to change that. */
export default function ReachNote({ query, onChange, brief }: NoteProps): JSX.Element {
  if (onSite) return <p class="reach">{t("site.here")}</p>;
  return (
    <>
      {query && lasts(query)
        ? <p class="reach">{t("site.lasts")}</p>
        : <ServerReach onChange={onChange} brief={brief} />}
      {query && !brief && <SiteChoice query={query} onChange={onChange} />}
    </>
  );
}

function ServerReach({ onChange, brief }: NoteProps): JSX.Element {
  const { scope, origins, can_open } = reach.value!;
  const open = () =>
    ask("reach:open", {}).then((now) => {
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

/** Changes between the site's link and the server's, and takes the site's address. */
function SiteChoice({ query, onChange }: { query: string; onChange?(): void }): JSX.Element {
  const typed = useSignal<string | null>(null);
  const known = siteAddress.value;
  const choose = (server: boolean) => {
    passOver(server);
    onChange?.();
  };
  const save = async (text: string) => {
    tellSite(text.trim() ? (await ask("site_address", { text })).address : null);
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
        <div class="row">
          <input
            type="text"
            inputMode="url"
            size={20}
            aria-label={t("site.address")}
            placeholder="https://name.github.io/queens/"
            value={typed.value}
            onInput={({ currentTarget }) => typed.value = currentTarget.value}
            ref={focus}
          />
          <button type="submit">{t("site.save")}</button>
        </div>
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
