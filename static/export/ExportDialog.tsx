import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame } from "../core/types.ts";
import {
  ask,
  copy,
  onSite,
  player,
  Refused,
  search,
  sharedLink,
  sharedQuery,
  t,
  takeover,
  whenOnline,
} from "../kit.ts";
import { cancel } from "../parts/answers.ts";
import { Button, Field, readNumber } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { download } from "../parts/download.ts";
import { pngOf } from "../parts/pictures.ts";
import ReachNote from "../parts/ReachNote.tsx";
import { animate } from "./gif.ts";
import { boardSvg } from "./images.tsx";
import { type Job, useJobs } from "./job.ts";
import { Handout, Worksheet } from "./sheets.tsx";

const MOST_STEPS = 1000;
const SECONDS = [2, 1, .5, .2];

const fileName = (ending: string) => `queenstep-${search.peek().algo}-${search.peek().n}${ending}`;
const refused = (code: string, values = {}) => new Refused({ code, message: "", values });

export default function ExportDialog(): JSX.Element {
  useEffect(() => player.pause(), []);
  return (
    <Dialog title={t("page.export")}>
      <Pictures />
      <Range />
      <WholePlayer />
      <ReachNote query={sharedQuery()} />
    </Dialog>
  );
}

function Pictures(): JSX.Element {
  const frame = player.frame.value;
  const save = (type: string, blob: Blob) =>
    download(fileName(`-step-${frame!.step}.${type}`), blob);
  const svg = () => save("svg", new Blob([boardSvg(frame!)], { type: "image/svg+xml" }));
  const png = async () => save("png", await pngOf(boardSvg(frame!)));
  return (
    <>
      <h3>{t("export.board")}</h3>
      <div class="row">
        <Button says="export.svg" once disabled={!frame} does={svg} />
        <Button says="export.png" once disabled={!frame} does={png} />
      </div>
    </>
  );
}

/** From step 0 to the one shown; at step 0, to the first solution. Cut to the limit. */
function usualRange(): [number, number] {
  const here = player.frame.peek()?.step ?? 0;
  const to = here || Math.min(MOST_STEPS, player.ticks.peek()[0]?.[0] ?? player.total.peek() ?? 0);
  return [Math.max(0, to - MOST_STEPS), to];
}

function Range(): JSX.Element {
  const [first, last] = usualRange();
  const [from, to] = [useSignal(String(first)), useSignal(String(last))];
  const seconds = useSignal(1);
  const jobs = useJobs();

  const readRange = async ({ wait }: Job) => {
    const [after, until] = await wait(Promise.all([from.value, to.value].map(readNumber)));
    const count = until - after;
    if (count < 0 || count > MOST_STEPS) throw refused("bad_range", { most: MOST_STEPS });
    return { ...search.peek(), after, count };
  };
  const readFrames = async (job: Job): Promise<Frame[]> => {
    const { frame, events } = await job.wait(ask("steps", await readRange(job)));
    return [frame, ...events];
  };
  const gif = async (job: Job) => {
    const frames = await readFrames(job);
    const report = (done: number) => job.report(done / frames.length);
    const blob = await animate(frames, 1000 * seconds.value, job.signal, report);
    download(fileName(`-steps-${frames[0].step}-${frames.at(-1)!.step}.gif`), blob);
  };
  const preview = (Sheet: ComponentType) => {
    closeDialog();
    takeover.value = Sheet;
  };
  const handout = async (job: Job) => {
    const frames = await readFrames(job);
    preview(() => <Handout frames={frames} />);
  };
  const worksheet = async (job: Job) => {
    const contents = await job.wait(ask("worksheet", await readRange(job)));
    preview(() => <Worksheet {...contents} />);
  };

  return (
    <>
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
        <Button says="export.gif" once does={() => jobs.run(gif)} />
        <Button says="export.handout" once does={() => jobs.run(handout)} />
        <Button says="export.worksheet" once does={() => jobs.run(worksheet)} />
      </div>
      {jobs.running && <Underway share={jobs.running.share} cancel={jobs.cancel} />}
    </>
  );
}

async function fetchFile({ signal, wait }: Job): Promise<void> {
  await wait(whenOnline());
  const lost = () => Promise.reject(refused("download_failed"));
  const response = await fetch(`/export.html${sharedQuery()}`, { signal }).catch(lost);
  if (!response.ok) throw new Refused((await response.json().catch(lost)).error);
  download(fileName(".html"), await response.blob().catch(lost));
}

async function makeFile({ signal, wait }: Job): Promise<void> {
  signal.addEventListener("abort", () => cancel("file"));
  const fields = [...new URLSearchParams(sharedQuery())];
  const { html } = await wait(ask("file", { fields, lane: "file" }));
  download(fileName(".html"), new Blob([html], { type: "text/html" }));
}

function WholePlayer(): JSX.Element {
  const jobs = useJobs();
  const copied = useSignal<string | null>(null);
  const address = sharedLink(sharedQuery(), "embed").replaceAll("&", "&amp;");
  const snippet = `<iframe src="${address}" width="960" height="620" title="Queenstep" ` +
    `style="border:0;max-width:100%"></iframe>`;
  return (
    <>
      <h3>{t("export.whole")}</h3>
      <div class="row">
        <Button says="export.html" once does={() => jobs.run(onSite ? makeFile : fetchFile)} />
        <Button
          says={copied.value === snippet ? "export.embed_copied" : "export.embed"}
          does={() => copied.value = copy(snippet) ? snippet : null}
        />
      </div>
      {jobs.running && <Underway cancel={jobs.cancel} />}
      <code id="snippet">{snippet}</code>
    </>
  );
}

function Underway({ share, cancel }: { share?: number; cancel(): void }): JSX.Element {
  const doing = t(share === undefined ? "page.waiting" : "export.making");
  return (
    <div class="row">
      <span role="status">{doing}</span>
      {share !== undefined && <progress aria-label={doing} value={share} />}
      <Button says="try.cancel" does={cancel} />
    </div>
  );
}
