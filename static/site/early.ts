// Runs inside the site's HTML, before any module has arrived, and does what a server would have
// done: it settles the link and the language, and sends for all that the first view will need.

import { boot } from "../core/boot.ts";
import type { Link } from "../core/types.ts";
import { addressOfPacked, AROUND, firstWordsOf, folderOf, site } from "./files.ts";
import { recognise } from "./recognise.ts";

function sendFor(link: Link): void {
  const hint = (fields: Partial<HTMLLinkElement>) =>
    document.head.append(Object.assign(document.createElement("link"), fields));
  const usual = matchMedia(site.wide).matches ? boot.algos[link.algo].panels : "none";
  const panels = link.panel ?? usual;
  const folder = folderOf(link);
  const frames = [Math.max(0, link.step - AROUND), link.step + AROUND].map((step) =>
    `${folder}/${Math.floor(step / site.chapter_steps)}-frames`
  );
  for (const name of new Set([firstWordsOf(boot.lang, link.algo), `${folder}/book`, ...frames])) {
    hint({ rel: "preload", as: "fetch", crossOrigin: "", href: addressOfPacked(name) });
  }
  if (panels === "none") return;
  // The board comes first, so the panels wait until its modules have run.
  addEventListener("DOMContentLoaded", () => {
    hint({ rel: "preload", as: "style", href: `${site.assets}/panels.css` });
    for (const name of site.panel_modules) {
      hint({ rel: "modulepreload", href: `${site.assets}/${name}` });
    }
  });
}

/**
 * When the site is written again, this version's files go. A page that was cached or left open
 * then misses one, and gives way to the new page.
 */
async function renew(): Promise<void> {
  const page = await fetch(location.href, { cache: "reload" }).catch(() => null);
  if (page?.ok && !(await page.text()).includes(site.assets)) location.reload();
  else document.getElementById("unloaded")!.hidden = false;
}

addEventListener("missing", renew);
addEventListener("error", ({ target }) => {
  // A hint may well fail: a link's step can be past the end.
  if (target instanceof Element && !target.matches("[rel=preload]")) renew();
}, true);

const link = recognise(location.search, boot.link, boot.algos, site);
const liked = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
boot.lang = link?.lang ?? liked.find((lang) => lang in boot.languages) ?? boot.lang;
if (link) sendFor(boot.link = link);
else document.documentElement.dataset.unread = "";
document.getElementById("boot")!.textContent = JSON.stringify(boot);
