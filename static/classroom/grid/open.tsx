import { dialog, lazy, t } from "../../kit.ts";
import { Dialog } from "../../parts/Dialog.tsx";
import type { Keyed } from "../owned.ts";

/** The grid loads on demand, so that a student's phone never fetches it. */
const Register = lazy(() => import("./Register.tsx"));

/** The dialog does not wait for it, so it can say that the server is away, and can be closed. */
export function openGrid({ code, key }: Keyed): void {
  const own = { code, key };
  dialog.value = () => (
    <Dialog title={t("grid.title", { code })} wide>
      <Register own={own} />
    </Dialog>
  );
}
