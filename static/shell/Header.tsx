import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { upTo } from "../board/shapes.ts";
import { boot } from "../core/boot.ts";
import { opener } from "../core/lazy.tsx";
import { clearAlerts } from "../core/notices.ts";
import { copyLink } from "../core/share.tsx";
import { choose, player, role, search, takeover, view } from "../core/state.ts";
import { t } from "../core/words.ts";
import { Languages } from "./Languages.tsx";

const LARGEST_N = Math.max(...Object.values(boot.algos).map((algo) => algo.largest_n));

const openExport = opener(() => import("../export/ExportDialog.tsx"));
export const openClass = opener(() => import("../classroom/ClassDialog.tsx"));
export const openOptions = opener(() => import("./Options.tsx"));

export function Header(): JSX.Element {
  const menu = useSignal(false); // on a phone the tools fold away behind it
  const locked = !!takeover.value;
  const watching = view.value === "watch";
  const show = (name: string) => {
    player.pause();
    clearAlerts();
    view.value = name;
  };
  const close = (event: Event) => {
    if (event.type === "change" || (event.target as Element).closest("button")) menu.value = false;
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
        {["watch", "try", "solutions", "compare"].map((name) => (
          <button
            key={name}
            type="button"
            disabled={locked}
            aria-current={name === view.value}
            onClick={() => show(name)}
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
            value={search.value.algo}
            disabled={locked}
            onChoose={(name) => choose(search.value.n, name)}
          />
        )}
        <button type="button" onClick={copyLink}>{t("page.copy_link")}</button>
        {watching && (
          <button type="button" disabled={locked} onClick={openExport}>{t("page.export")}</button>
        )}
        {!role.value && <button type="button" onClick={openClass}>{t("page.start_class")}</button>}
        <button type="button" onClick={openOptions}>{t("page.options")}</button>
      </div>
      <Languages />
    </header>
  );
}

function Size({ locked }: { locked: boolean }): JSX.Element {
  const { n, algo } = search.value;
  return (
    <div class="size">
      <button
        type="button"
        aria-label={t("page.smaller")}
        disabled={locked || n === 1}
        onClick={() => choose(n - 1, algo)}
      >
        −
      </button>
      <select
        aria-label={t("page.size")}
        value={n}
        disabled={locked}
        onChange={({ currentTarget }) => {
          choose(Number(currentTarget.value), algo);
          currentTarget.value = String(search.value.n); // as it was, if that N was refused
        }}
      >
        {upTo(LARGEST_N).map((each) => <option key={each} value={each}>N = {each}</option>)}
      </select>
      <button
        type="button"
        aria-label={t("page.larger")}
        disabled={locked || n === LARGEST_N}
        onClick={() => choose(n + 1, algo)}
      >
        +
      </button>
    </div>
  );
}

interface AlgoProps {
  label: string;
  value: string;
  disabled?: boolean;
  onChoose(name: string): void;
}

export function AlgoSelect({ label, value, disabled, onChoose }: AlgoProps): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ currentTarget }) => {
        const name = currentTarget.value;
        currentTarget.value = value; // it shows the choice only once that is accepted
        onChoose(name);
      }}
    >
      {Object.keys(boot.algos).map((name) => (
        <option key={name} value={name}>{t(`algo.${name}`)}</option>
      ))}
    </select>
  );
}
