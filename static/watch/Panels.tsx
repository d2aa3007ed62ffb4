import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../core/words.ts";
import { openPanel } from "../screen/actions.ts";
import { act, algo, search, shown } from "../screen/current.ts";
import { lazy } from "../screen/lazy.tsx";
import { panelIsOpen } from "../screen/slots.ts";

const PANELS: Record<string, ComponentType> = {
  tree: lazy(() => import("../panels/Tree.tsx")),
  code: lazy(() => import("../panels/Code.tsx")),
  log: lazy(() => import("../panels/Log.tsx")),
};

export function Panels(): JSX.Element {
  const { backtracks, listed } = algo.value;
  const offered = { tree: backtracks, code: listed && !search.value.given.length, log: true };
  const names = (["tree", "code", "log"] as const).filter((name) => offered[name]);
  const open = names.find((name) => name === shown.panel.value);
  const Panel = open && PANELS[open];
  useLayoutEffect(() => void (panelIsOpen.value = !!open), [open]);
  const box = useRef<HTMLElement>(null);
  const toggle = (name: typeof names[number]) => {
    act(openPanel(name === open ? null : name));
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
            onClick={() => act(openPanel(null))}
          >
            ×
          </button>
        )}
      </div>
      {Panel && <Panel />}
    </section>
  );
}
