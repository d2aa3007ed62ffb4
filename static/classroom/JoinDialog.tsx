import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { boot, clearAlerts, t } from "../core.ts";
import { Field, Form } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { joinClass } from "./student.tsx";

export default function JoinDialog(): JSX.Element {
  const code = useSignal(boot.link.code ?? "");
  const join = async () => {
    await joinClass(code.value);
    clearAlerts();
    closeDialog();
  };
  return (
    <Dialog title={t("class.join_title")}>
      <Form says="class.join" does={join}>
        <Field says="class.code" text={code} size={10} maxLength={40} autofocus />
      </Form>
    </Dialog>
  );
}
