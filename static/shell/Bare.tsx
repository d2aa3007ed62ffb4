import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../core/words.ts";
import { search } from "../screen/current.ts";
import { Panels } from "../watch/Panels.tsx";
import { Watch } from "../watch/Watch.tsx";
import { Languages } from "./Languages.tsx";
import { Notices } from "./Notices.tsx";

/** One search and its panels, with no way to another: what an embed and an exported file show. */
export function Bare(): JSX.Element {
  const { n, algo } = search.value;
  const title = `${t(`algo.${algo}`)} · N = ${n}`;
  useEffect(() => void (document.title = `${title} · Queenstep`), [title]);
  return (
    <>
      <header style={{ justifyContent: "space-between" }}>
        <h1>{title}</h1>
        <Languages />
      </header>
      <main>
        <Notices />
        <Watch panels={<Panels />} />
      </main>
    </>
  );
}
