import type { JSX } from "preact";
import { alerts, away, clearAlerts, toast } from "../core/notices.ts";
import { dialog } from "../core/state.ts";
import { t } from "../core/words.ts";

/** A problem takes a strip of its own, as it may stay. Good news lies over the page. */
export function Notices(): JSX.Element {
  const close = (onClick: () => void) => (
    <button type="button" class="close" aria-label={t("page.close")} onClick={onClick}>×</button>
  );
  return (
    <div class="notices">
      {!dialog.value && (away.value || alerts.value.length > 0) && (
        <div role="alert" class="notice">
          <div>
            {away.value && <p>{t("page.away")}</p>}
            {alerts.value.map(({ key, values }) => <p key={key}>{t(key, values)}</p>)}
          </div>
          {alerts.value.length > 0 && close(clearAlerts)}
        </div>
      )}
      <div role="status" class="toast">
        {toast.value && (
          <div class="notice">
            <div>{toast.value()}</div>
            {close(() => toast.value = null)}
          </div>
        )}
      </div>
    </div>
  );
}
