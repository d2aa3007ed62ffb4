import type { JSX } from "preact";
import { type Alert, alerts, away, clearAlerts } from "../core/notices.ts";
import { t } from "../core/words.ts";

export function CloseButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={t("page.close")} onClick={onClick}>×</button>
  );
}

/** An alert names a strategy as a link does, and the reader sees its title in the menu. */
export const alertText = ({ key, values }: Alert): string =>
  t(key, values?.algo ? { ...values, algo: t(`algo.${values.algo}`) } : values);

/** What is wrong just now. A dialog covers the page, so it shows these itself. */
export function Problems({ closable }: { closable?: boolean }): JSX.Element | null {
  if (!away.value && !alerts.value.length) return null;
  return (
    <div role="alert" class="notice">
      <div>
        {away.value && <p>{t("page.away")}</p>}
        {alerts.value.map((alert) => <p key={alert.key}>{alertText(alert)}</p>)}
      </div>
      {closable && alerts.value.length > 0 && <CloseButton onClick={clearAlerts} />}
    </div>
  );
}
