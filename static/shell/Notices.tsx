import type { JSX } from "preact";
import { toast } from "../core/notices.ts";
import { dialog } from "../screen/slots.ts";
import { CloseButton, Problems } from "../stage/Problems.tsx";

/** A problem takes a strip of its own, as it may stay. Good news lies over the page. */
export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {!dialog.value && <Problems closable />}
      <div role="status" class="toast">
        {toast.value && (
          <div class="notice">
            <div>{toast.value()}</div>
            <CloseButton onClick={() => toast.value = null} />
          </div>
        )}
      </div>
    </div>
  );
}
