import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boot, clearAlerts, joining, t, tabStorage } from "../kit.ts";
import { Field, Form } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { joinClass } from "./student.tsx";

/** Under this name a tab keeps the code typed so far, for a reload. */
const TYPED = "typed-code";

export default function JoinDialog(): JSX.Element {
  const code = useSignal(boot.link.code ?? tabStorage.get(TYPED) ?? "");
  useLayoutEffect(() => tabStorage.set(TYPED, code.value), [code.value]);
  useLayoutEffect(() => {
    joining.value = true;
    return () => {
      joining.value = false;
      tabStorage.set(TYPED, null);
    };
  }, []);
  const join = async () => {
    await joinClass(code.value);
    clearAlerts();
    closeDialog();
  };
  return (
    <Dialog title={t("class.join_title")} firm>
      <Form says="class.join" does={join}>
        <Field says="class.code" text={code} size={10} maxLength={40} autofocus />
      </Form>
      <p class="aside">{t("work.seen")}</p>
    </Dialog>
  );
}
