// Takes a class to another browser. Its key goes by file or clipboard, and is never drawn.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ask, clearAlerts, copy, t, warn } from "../kit.ts";
import { Button, Form } from "../parts/controls.tsx";
import { download } from "../parts/download.ts";
import { FileButton } from "../parts/files.tsx";
import { keep, type Keyed } from "./owned.ts";

// The `classes` command writes the same line.
const written = ({ code, key }: Keyed) => `queenstep-key ${code} ${key}\n`;
const WRITTEN = /queenstep-key\s+(\w{6})\s*([\w-]{32})/i;

export function TakeAway({ own }: { own: Keyed }): JSX.Element {
  const copied = useSignal(false);
  const save = () =>
    download(`queenstep-key-${own.code}.txt`, new Blob([written(own)], { type: "text/plain" }));
  return (
    <details>
      <summary>{t("class.carry")}</summary>
      <p class="aside">{t("class.carry_how")}</p>
      <div class="row">
        <Button says="class.key_file" once does={save} />
        <Button
          says={copied.value ? "class.key_copied" : "class.copy_key"}
          does={() => copied.value = copy(written(own))}
        />
      </div>
    </details>
  );
}

async function add(text: string): Promise<void> {
  const [, code, key] = text.match(WRITTEN) ?? [];
  clearAlerts();
  if (!key) return warn("class.bad_key");
  await ask("class:summary", { code, key }); // so that a wrong key never replaces a right one
  keep({ code: code.toUpperCase(), key });
}

export function BringIn(): JSX.Element {
  const pasted = useSignal("");
  return (
    <details class="stored">
      <summary>{t("class.bring")}</summary>
      <div class="row">
        <FileButton
          id="key-file"
          says="class.open_key"
          onFiles={async ([file]) => add(await file.slice(0, 1000).text())}
        />
      </div>
      <Form says="class.add_key" does={() => add(pasted.value).finally(() => pasted.value = "")}>
        <label class="field">
          {t("class.pasted_key")}
          <input
            type="password"
            autocomplete="off"
            size={12}
            value={pasted.value}
            onInput={({ currentTarget }) => pasted.value = currentTarget.value}
          />
        </label>
      </Form>
      <p class="aside">{t("class.key_lost")}</p>
    </details>
  );
}
