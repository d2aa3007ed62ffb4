import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { alerts, clearAlerts, dialog, t } from "../core.ts";

export const closeDialog = (): void => void (dialog.value = null);

interface Props {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, wide, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current!;
    clearAlerts();
    shown.showModal();
    return () => shown.close(); // which hands the focus back
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onCancel={closeDialog}
      // The second half of a double click on the button that opened it lands on the backdrop.
      onMouseDown={({ target, detail }) =>
        target === element.current && detail < 2 && closeDialog()}
    >
      <div>
        <div class="row">
          <h2>{title}</h2>
          <button type="button" class="close" aria-label={t("page.close")} onClick={closeDialog}>
            ×
          </button>
        </div>
        {/* The page's own alert is out of reach behind a dialog. */}
        {alerts.value.map(({ key, values }) => (
          <p key={key} role="alert" class="problem">{t(key, values)}</p>
        ))}
        {children}
      </div>
    </dialog>
  );
}
