import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame } from "../core/types.ts";
import {
  ask,
  clearAlerts,
  copy,
  origin,
  player,
  ReachNote,
  Refused,
  search,
  sharedQuery,
  t,
  takeover,
} from "../kit.ts";
import { Button, Field, readNumber } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { download } from "../parts/download.ts";
import { boardPng, boardSvg } from "./images.tsx";
import { Handout, Worksheet } from "./sheets.tsx";

const MOST_STEPS = 1000;
const SECONDS = [2, 1, .5, .2];

/** From step 0 to the one shown; at step 0, to the first solution. Cut to the limit. */
function usualRange(): [number, number] {
  const here = player.frame.peek()?.step ?? 0;
  const to = here || Math.min(MOST_STEPS, player.ticks.peek()[0]?.[0] ?? player.total.peek() ?? 0);
  return [Math.max(0, to - MOST_STEPS), to];
}

export default function ExportDialog(): JSX.Element {
  useEffect(() => player.pause(), []);
  const [first, last] = usualRange();
  const [from, to] = [useSignal(String(first)), useSignal(String(last))];
  const seconds = useSignal(1);
  const making = useSignal<{ done: number; count: number } | null>(null);
  const copied = useSignal(false);
  useEffect(() => () => void (making.value = null), []);

  const { n, algo } = search.value;
  const frame = player.frame.value;
  const name = `queenstep-${algo}-${n}`;
  const readRange = async (): Promise<Frame[]> => {
    clearAlerts();
    const [after, until] = [await readNumber(from.value), await readNumber(to.value)];
    const count = until - after;
    if (count < 0 || count > MOST_STEPS) {
      throw new Refused({ code: "bad_range", message: "", values: { most: MOST_STEPS } });
    }
    const batch = await ask("steps", { ...search.value, after, count });
    return [batch.frame, ...batch.events];
  };
  const gif = async () => {
    const [frames, { animate }] = await Promise.all([readRange(), import("./gif.ts")]);
    making.value = { done: 0, count: frames.length };
    const report = (done: number) => !!(making.value &&= { done, count: frames.length });
    const blob = await animate(frames, 1000 * seconds.value, report).finally(() =>
      making.value = null
    );
    if (blob) download(`${name}-steps-${frames[0].step}-${frames.at(-1)!.step}.gif`, blob);
  };
  const preview = (Sheet: typeof Handout) => async () => {
    const frames = await readRange();
    closeDialog();
    takeover.value = () => <Sheet frames={frames} />;
  };
  const file = async () => {
    const response = await fetch(
      `/export.html${sharedQuery().replace(/&step=\d+/, "")}`,
    );
    if (!response.ok) throw new Refused((await response.json()).error);
    download(`${name}.html`, await response.blob());
  };
  const address = `${origin()}/embed${sharedQuery()}`.replaceAll("&", "&amp;");
  const snippet =
    `<iframe src="${address}" width="960" height="540" title="Queenstep" style="border:0"></iframe>`;

  return (
    <Dialog title={t("page.export")}>
      <h3>{t("export.board")}</h3>
      <div class="row">
        <Button
          says="export.svg"
          disabled={!frame}
          does={() =>
            download(
              `${name}-step-${frame!.step}.svg`,
              new Blob([boardSvg(frame!)], { type: "image/svg+xml" }),
            )}
        />
        <Button
          says="export.png"
          disabled={!frame}
          does={async () => download(`${name}-step-${frame!.step}.png`, await boardPng(frame!))}
        />
      </div>
      <h3>{t("export.range", { most: MOST_STEPS })}</h3>
      <div class="row">
        <Field says="export.from" text={from} size={7} numeric />
        <Field says="export.to" text={to} size={7} numeric />
        <select
          aria-label={t("export.pace")}
          value={seconds.value}
          onChange={(event) => seconds.value = Number(event.currentTarget.value)}
        >
          {SECONDS.map((each) => (
            <option key={each} value={each}>{t("export.seconds", { seconds: each })}</option>
          ))}
        </select>
      </div>
      <div class="row">
        <Button says="export.gif" disabled={!!making.value} does={gif} />
        <Button says="export.handout" does={preview(Handout)} />
        <Button says="export.worksheet" does={preview(Worksheet)} />
      </div>
      {making.value && (
        <div class="row">
          <progress
            aria-label={t("export.making")}
            value={making.value.done}
            max={making.value.count}
          />
          <Button says="try.cancel" does={() => making.value = null} />
        </div>
      )}
      <h3>{t("export.whole")}</h3>
      <div class="row">
        <Button says="export.html" does={file} />
        <Button
          says={copied.value ? "export.embed_copied" : "export.embed"}
          does={() => copied.value = copy(snippet)}
        />
      </div>
      <code id="snippet">{snippet}</code>
      <ReachNote />
    </Dialog>
  );
}
