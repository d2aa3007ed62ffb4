import type { ComponentType, JSX } from "preact";
import { useRef } from "preact/hooks";
import { lazy, load, opener } from "../core/lazy.tsx";
import { complain } from "../core/notices.ts";
import {
  algo,
  banner,
  classCode,
  dialog,
  onPlayer,
  panel,
  role,
  search,
  takeover,
  view,
} from "../core/state.ts";
import { t } from "../core/words.ts";
import { Watch } from "../watch/Watch.tsx";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";

const VIEWS: Record<string, ComponentType> = {
  watch: () => <Watch panels={<Panels />} tools={<Tools />} />,
  try: lazy(() => import("../try/TryIt.tsx")),
  solutions: lazy(() => import("../solutions/Solutions.tsx")),
  compare: lazy(() => import("../compare/Compare.tsx")),
};

const PANELS: Record<string, ComponentType> = {
  tree: lazy(() => import("../panels/Tree.tsx")),
  code: lazy(() => import("../panels/Code.tsx")),
  log: lazy(() => import("../panels/Log.tsx")),
};

export const openJumps = opener(() => import("../watch/Jumps.tsx"));

export function askQuestion(): void {
  if (!onPlayer() || role.peek() === "student") return;
  load(() => import("../classroom/asking.tsx")).then((module) => module.askNow()).catch(complain);
}

export function App(): JSX.Element {
  const Stage = takeover.value ?? (classCode.value && !role.value ? Joining : VIEWS[view.value]);
  return (
    <>
      <Header />
      {banner.value && <banner.value />}
      <main>
        <Notices />
        <Stage />
      </main>
      {dialog.value && <dialog.value />}
    </>
  );
}

function Joining(): JSX.Element {
  return <p role="status" class="stage what">{t("page.joining")}</p>;
}

function Panels(): JSX.Element {
  const { backtracks, listed } = algo.value;
  const offered = { tree: backtracks, code: listed && !search.value.given.length, log: true };
  const names = Object.entries(offered).filter(([, is]) => is).map(([name]) => name);
  const open = names.find((name) => name === panel.value);
  const Panel = open && PANELS[open];
  const box = useRef<HTMLElement>(null);
  const toggle = (name: string) => {
    panel.value = name === open ? null : name;
    // On a phone it opens below the fold.
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <section ref={box} class={open ? "panels open" : "panels"}>
      <div class="tabs">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-expanded={name === open}
            onClick={() => toggle(name)}
          >
            {t(`page.panel_${name}`)}
          </button>
        ))}
        {open && (
          <button
            type="button"
            class="close"
            aria-label={t("page.close_panel")}
            onClick={() => panel.value = null}
          >
            ×
          </button>
        )}
      </div>
      {Panel && <Panel />}
    </section>
  );
}

function Tools(): JSX.Element {
  return (
    <>
      <button type="button" onClick={openJumps}>{t("page.jump")}</button>
      {role.value !== "student" && algo.value.backtracks && (
        <button type="button" onClick={askQuestion}>{t("page.ask")}</button>
      )}
    </>
  );
}
