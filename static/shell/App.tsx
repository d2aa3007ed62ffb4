import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { keepFocus } from "../core/focus.ts";
import { complain } from "../core/notices.ts";
import { t } from "../core/words.ts";
import { algo, shown } from "../screen/current.ts";
import { lazy, load, opener } from "../screen/lazy.tsx";
import { stopPresenting, togglePresenting } from "../screen/look.ts";
import type { Shortcuts } from "../screen/remote.ts";
import type { Screen } from "../screen/screen.ts";
import { dialog, onPlayer, role, takeover, unlessLeft } from "../screen/slots.ts";
import { reachNote } from "../stage/share.tsx";
import { Panels } from "../watch/Panels.tsx";
import { Watch } from "../watch/Watch.tsx";
import { Header, openOptions } from "./Header.tsx";
import { Notices } from "./Notices.tsx";

const VIEWS: Record<Screen["view"], ComponentType> = {
  watch: () => <Watch panels={<Panels />} tools={<Tools />} />,
  try: lazy(() => import("../try/TryIt.tsx")),
  code: lazy(() => import("../code/YourCode.tsx")),
  solutions: lazy(() => import("../solutions/Solutions.tsx")),
  compare: lazy(() => import("../compare/Compare.tsx")),
};

const ClassBar = lazy(() => import("../classroom/ClassBar.tsx"));

reachNote.value = lazy(() => import("../parts/ReachNote.tsx"));

const openJumps = opener(() => import("../watch/Jumps.tsx"));

function askQuestion(): void {
  if (!onPlayer() || role.peek() === "student") return;
  const loading = load(() => import("../classroom/asking.tsx"));
  unlessLeft(loading).then((module) => module.askNow()).catch(complain);
}

export const SHORTCUTS: Shortcuts = {
  j: () => onPlayer() && openJumps(),
  q: askQuestion,
  f: togglePresenting,
  escape: stopPresenting,
  "?": openOptions,
};

export function App(): JSX.Element {
  const Stage = takeover.value ??
    (shown.code.value && !role.value ? Joining : VIEWS[shown.view.value]);
  useLayoutEffect(() => () => keepFocus(), [Stage]);
  return (
    <>
      <Header />
      {role.value && <ClassBar />}
      <main tabindex={-1}>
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
