import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { boot } from "../core/boot.ts";
import { whenOnline } from "../core/net.ts";
import { away, complain } from "../core/notices.ts";
import { dialog, unlessLeft } from "./slots.ts";
import { loadPanelWords, loadWords } from "../core/words.ts";

const styles: Record<string, Promise<unknown> | undefined> = {};

function loadStyles(name = "more.css"): Promise<unknown> {
  return styles[name] ??= new Promise((onload, fail) => {
    if (boot.shell === "file") return onload(null);
    const href = new URL(name, import.meta.url).href;
    const onerror = () => {
      styles[name] = undefined; // so that the next try asks again
      fail(href);
    };
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** The first file's module. Files that were lost with the link are fetched when it is back. */
async function fetched<T>(files: () => [Promise<T>, ...unknown[]], failed = false): Promise<T> {
  if (away.peek()) await whenOnline(); // a browser may remember a failed import until a reload
  try {
    return (await Promise.all(files()))[0];
  } catch (error) {
    if (failed && !away.peek()) throw error;
    await new Promise((resolve) => setTimeout(resolve, 1000)); // for the socket to notice
    return fetched(files, true);
  }
}

/** A module outside the first view, with the styles and sentences that such modules share. */
export const load = <T,>(importer: () => Promise<T>): Promise<T> =>
  fetched(() => [importer(), loadStyles(), loadWords()]);

/** The panels are part of a wide screen's first view, so they fetch only their own share of both. */
export const loadPanels = <T,>(importer: () => Promise<T>): Promise<T> =>
  fetched(() => [importer(), styles["more.css"] ?? loadStyles("panels.css"), loadPanelWords()]);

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
