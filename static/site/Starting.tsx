import type { JSX } from "preact";
import { reach, t } from "../kit.ts";
import { Loading } from "../python/Loading.tsx";

/** Shown while Python loads. A board too large for it is said to be so before that wait. */
export function Starting({ n }: { n: number }): JSX.Element {
  const most = reach.value!.site_n!;
  return (
    <div id="starting" class="notice">
      <div>
        <p role="status">{t("site.starting")}</p>
        <Loading />
        {n > most && <p>{t("site.limit", { most })}</p>}
      </div>
    </div>
  );
}
