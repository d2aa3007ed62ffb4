import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { boot } from "../core/boot.ts";
import { whenOnline } from "../core/net.ts";
import { complain } from "../core/notices.ts";
import { dialog } from "./slots.ts";
import { loadWords } from "../core/words.ts";

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  return styles ??= new Promise((onload) => {
    if (boot.shell === "file") return onload(null);
    const href = new URL("more.css", import.meta.url).href;
    const onerror = () => onload(styles = undefined); // so that the next module asks again
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** A module outside the first view, with the styles and sentences that such modules share. */
export async function load<T>(importer: () => Promise<T>): Promise<T> {
  await whenOnline(); // a browser may remember a failed import until the next reload
  return (await Promise.all([importer(), loadStyles(), loadWords()]))[0];
}

type Importer = () => Promise<{ default: ComponentType }>;

export function lazy(importer: Importer): ComponentType {
  const loaded = signal<ComponentType | null>(null);
  let started: Promise<unknown> | undefined;
  return () => {
    started ??= load(importer).then((module) => loaded.value = module.default, (error) => {
      started = undefined;
      complain(error);
    });
    return loaded.value && <loaded.value />;
  };
}

export const opener = (importer: Importer) => (): void => {
  load(importer).then((module) => dialog.value = module.default, complain);
};
