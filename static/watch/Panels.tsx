// Which panels are open beside the board. Their boxes are drawn at once, and filled on demand.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { complain } from "../core/notices.ts";
import type { Link } from "../core/types.ts";
import { t } from "../core/words.ts";
import { openPanel } from "../screen/actions.ts";
import { act, algo, player, shown } from "../screen/current.ts";
import { loadPanels } from "../screen/lazy.tsx";
import { panelIsOpen } from "../screen/slots.ts";

type Name = "code" | "tree" | "log";

const ROOM_FOR_TWO = "(min-width: 900px)";

const widely = matchMedia("(min-width: 1200px)");
const isWide = signal(widely.matches);
widely.addEventListener("change", () => isWide.value = widely.matches);

const offered = computed((): Name[] => {
  const has = { code: algo.value.listed, tree: algo.value.backtracks, log: true };
  return (["code", "tree", "log"] as const).filter((name) => has[name]);
});

const open = computed(() => {
  const wanted = shown.panel.value ?? (isWide.value ? algo.value.panels : "none");
  return offered.value.filter((name) => wanted.includes(name));
});

const contents = signal<typeof import("./contents.tsx") | null>(null);

async function loadContents(): Promise<void> {
  contents.value ??= await loadPanels(() => import("./contents.tsx"));
}

/** Code and tree go together where there is room for both. The log is open alone. */
function toggle(name: Name): void {
  const now = open.peek();
  const others = now.filter((each) => each !== name);
  const joins = name !== "log" && !now.includes("log") && matchMedia(ROOM_FOR_TWO).matches;
  const next = now.includes(name) ? others : joins ? [...now, name].sort() : [name];
  act(openPanel((next.join("-") || "none") as Link["panel"]));
}

export function Panels(): JSX.Element {
  const names = open.value;
  useLayoutEffect(() => {
    panelIsOpen.value = names.length > 0;
    player.wantProgram(names.includes("code"));
    if (names.length) loadContents().catch(complain);
  }, [String(names)]);
  useLayoutEffect(() => () => player.wantProgram(panelIsOpen.value = false), []);
  return (
    <>
      <div class="switches">
        {offered.value.map((name) =>
          // An open tree goes to any earlier step, which is what the log is for.
          (name !== "log" || !names.includes("tree")) && (
            <button
              key={name}
              type="button"
              aria-expanded={names.includes(name)}
              onClick={() => toggle(name)}
            >
              {t(`page.panel_${name}`)}
            </button>
          )
        )}
      </div>
      {names.length > 0 && (
        <div class="panels">
          {names.map((name) => {
            const Content = contents.value?.CONTENTS[name];
            return (
              <section key={name} class={`panel ${name}`} aria-label={t(`page.panel_${name}`)}>
                {Content && <Content alone={names.length === 1} />}
              </section>
            );
          })}
        </div>
      )}
    </>
  );
}
