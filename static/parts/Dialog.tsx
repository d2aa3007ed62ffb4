import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clearAlerts, CloseButton, dialog, keepFocus, Problems } from "../kit.ts";
import { useShield } from "./presses.ts";

export const closeDialog = (): void => void (dialog.value = null);

interface Props {
  title: string;
  wide?: boolean;
  /** Whether it stays open when the page beside it is tapped. */
  firm?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, wide, firm, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [shown, opener] = [element.current!, document.activeElement];
    clearAlerts();
    shown.showModal();
    return () => {
      shown.close();
      keepFocus(opener);
    };
  }, []);
  useShield();
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onCancel={closeDialog}
      // The second half of a double click on the button that opened it lands on the backdrop.
      onMouseDown={({ target, detail }) =>
        !firm && target === element.current && detail < 2 && closeDialog()}
    >
      <div>
        <div class="row title">
          <h2>{title}</h2>
          <CloseButton onClick={closeDialog} />
        </div>
        <Problems />
        {children}
      </div>
    </dialog>
  );
}
