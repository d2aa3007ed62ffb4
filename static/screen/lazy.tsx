import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { boot } from "../core/boot.ts";
import { whenOnline } from "../core/net.ts";
import { away, complain } from "../core/notices.ts";
import { dialog, unlessLeft } from "./slots.ts";
import { loadPanelWords, loadWords } from "../core/words.ts";

const styles: Record<string, Promise<unknown> | undefined> = {};

function loadStyles(name = "more.css"): Promise<unknown> {
  return styles[name] ??= new Promise((onload) => {
    if (boot.shell === "file") return onload(null);
    const href = new URL(name, import.meta.url).href;
    const onerror = () => onload(styles[name] = undefined); // so that the next module asks again
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** A module outside the first view, with the styles and sentences that such modules share. */
export async function load<T>(importer: () => Promise<T>): Promise<T> {
  await whenOnline(); // a browser may remember a failed import until the next reload
  return (await Promise.all([importer(), loadStyles(), loadWords()]))[0];
}

/** The panels are part of a wide screen's first view, so they fetch only their own share of both. */
export async function loadPanels<T>(importer: () => Promise<T>): Promise<T> {
  if (away.peek()) await whenOnline();
  const own = styles["more.css"] ?? loadStyles("panels.css");
  return (await Promise.all([importer(), own, loadPanelWords()]))[0];
}

type Importer<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export function lazy<Props extends object>(importer: Importer<Props>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  let started: Promise<unknown> | undefined;
  return (props) => {
    started ??= load(importer).then((module) => loaded.value = module.default, (error) => {
      started = undefined;
      complain(error);
    });
    return loaded.value && <loaded.value {...props} />;
  };
}

export const opener = (importer: Importer) => (): void => {
  unlessLeft(load(importer)).then((module) => dialog.value = module.default, complain);
};
