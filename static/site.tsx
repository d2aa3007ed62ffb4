// The static site: the same page, with no server behind it. site/early.ts has run already.

import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { boot } from "./core/boot.ts";
import { ask, connect, online, reportMissing } from "./core/net.ts";
import { alerts } from "./core/notices.ts";
import { lang, loadWords } from "./core/words.ts";
import { keepAddress } from "./screen/address.ts";
import { display, search, shown } from "./screen/current.ts";
import { load } from "./screen/lazy.tsx";
import { keepTheme } from "./screen/look.ts";
import { App, SHORTCUTS } from "./shell/App.tsx";
import { Bare } from "./shell/Bare.tsx";
import { start } from "./shell/start.tsx";
import { AROUND, fetchPacked, firstWordsOf } from "./site/files.ts";
import { siteTransport, starting } from "./site/transport.ts";

const isEmbed = boot.shell === "embed";

function Starting({ n = shown.n.value }: { n?: number }): JSX.Element | null {
  if (shown.view.value === "code") return null; // which shows Python's progress itself
  return starting.value && <starting.value n={n} />;
}

async function openRecorded(): Promise<void> {
  const after = Math.max(0, boot.link.step - AROUND);
  [boot.words[boot.lang], boot.batch] = await Promise.all([
    fetchPacked<Record<string, string>>(firstWordsOf(boot.lang, boot.link.algo)),
    ask("steps", { ...search.peek(), after, count: 2 * AROUND }),
  ]);
}

async function openByPython(): Promise<void> {
  const app = document.getElementById("app")!;
  const fields = new URLSearchParams(location.search);
  // The language and N are guessed for the notice alone. What the link means is up to Python.
  if (Object.keys(boot.languages).includes(fields.get("lang")!)) lang.value = fields.get("lang")!;
  keepTheme();
  render(<Starting n={Number(fields.get("n"))} />, app);
  const { link, problems } = await ask("link", { fields: [...fields] });
  await loadWords(link.lang ?? boot.lang);
  lang.value = link.lang ?? boot.lang;
  boot.problems = problems;
  display.act(() => ({ ...link, ...isEmbed && { view: "watch" } }));
}

async function open(): Promise<void> {
  online.value = true;
  connect(siteTransport);
  await ("unread" in document.documentElement.dataset ? openByPython() : openRecorded());
  const page = (
    <>
      {isEmbed ? <Bare /> : <App />}
      <Starting />
    </>
  );
  start(siteTransport, page, isEmbed ? {} : SHORTCUTS);
  keepAddress();
  if (!isEmbed && shown.homework.peek()) {
    (await load(() => import("./classroom/work/homework.ts"))).beginHomework();
  }
}

effect(() => {
  if (alerts.value.some(({ key }) => key === "page.failed")) reportMissing();
});
open().catch((error) => {
  console.warn(error);
  reportMissing();
});
