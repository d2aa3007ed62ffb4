import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { upTo } from "../board/shapes.ts";
import { onSite } from "../core/boot.ts";
import { keepFocus } from "../core/focus.ts";
import { t } from "../core/words.ts";
import { chooseAlgo, chooseSize, showView } from "../screen/actions.ts";
import { act, algos, shown } from "../screen/current.ts";
import { opener } from "../screen/lazy.tsx";
import { role, takeover } from "../screen/slots.ts";
import { AlgoSelect } from "../stage/AlgoSelect.tsx";
import { copyLink } from "../stage/share.tsx";
import { Languages } from "./Languages.tsx";

const VIEWS = ["watch", "try", "code", "solutions", "compare"] as const;
const LARGEST_N = Math.max(...Object.values(algos).map((algo) => algo.largest_n));

const openExport = opener(() => import("../export/ExportDialog.tsx"));
const openClass = opener(() => import("../classroom/ClassDialog.tsx"));
export const openOptions = opener(() => import("./Options.tsx"));

export function Header(): JSX.Element {
  const menu = useSignal(false); // on a phone the tools fold away behind it
  const locked = !!takeover.value;
  const watching = shown.view.value === "watch";
  const close = (event: Event) => {
    const control = event.target as Element;
    if (!menu.value || (event.type !== "change" && !control.closest("button"))) return;
    menu.value = false;
    keepFocus(control);
  };
  return (
    <header class={menu.value ? "unfolded" : undefined}>
      <h1>Queenstep</h1>
      <button
        type="button"
        class="menu"
        aria-label={t("page.menu")}
        aria-expanded={menu.value}
        onClick={() => menu.value = !menu.value}
      >
        ☰
      </button>
      <nav class="tabs" onClick={close}>
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            disabled={locked}
            aria-current={name === shown.view.value}
            onClick={() => act(showView(name))}
          >
            {t(`page.view_${name}`)}
          </button>
        ))}
      </nav>
      <Size locked={locked} />
      <div class="tools" onClick={close} onChange={close}>
        {watching && (
          <AlgoSelect
            label={t("page.algorithm")}
            value={shown.algo.value}
            disabled={locked}
            onChoose={(name) => act(chooseAlgo(name))}
          />
        )}
        <button type="button" onClick={copyLink}>{t("page.copy_link")}</button>
        {watching && (
          <button type="button" disabled={locked} onClick={openExport}>{t("page.export")}</button>
        )}
        {!onSite && !role.value && (
          <button type="button" onClick={openClass}>{t("page.start_class")}</button>
        )}
        <button type="button" onClick={openOptions}>{t("page.options")}</button>
      </div>
      <Languages />
    </header>
  );
}

function Size({ locked }: { locked: boolean }): JSX.Element {
  const n = shown.n.value;
  return (
    <div class="size">
      <button
        type="button"
        aria-label={t("page.smaller")}
        disabled={locked || n === 1}
        onClick={() => act(chooseSize(n - 1))}
      >
        −
      </button>
      <select
        aria-label={t("page.size")}
        value={n}
        disabled={locked}
        onChange={({ currentTarget }) => {
          act(chooseSize(Number(currentTarget.value)));
          currentTarget.value = String(shown.n.value); // as it was, if that N was refused
        }}
      >
        {upTo(LARGEST_N).map((each) => <option key={each} value={each}>N = {each}</option>)}
      </select>
      <button
        type="button"
        aria-label={t("page.larger")}
        disabled={locked || n === LARGEST_N}
        onClick={() => act(chooseSize(n + 1))}
      >
        +
      </button>
    </div>
  );
}
