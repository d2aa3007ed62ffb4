import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { boot } from "../core/boot.ts";
import { connect, type Transport } from "../core/net.ts";
import { alertOf, alerts, clearAlerts, toast } from "../core/notices.ts";
import type { Kind } from "../core/types.ts";
import { t } from "../core/words.ts";
import { drive } from "../player/playback.ts";
import { algo, display, player, search } from "../screen/current.ts";
import { keepTheme } from "../screen/look.ts";
import { listenToKeys, type Shortcuts } from "../screen/remote.ts";
import { onPlayer } from "../screen/slots.ts";

const skipping = (kind: Kind) => (event: KeyboardEvent) =>
  onPlayer() && (algo.peek().backtracks || kind === "solutions") &&
  player.skip(kind, event.shiftKey ? -1 : 1);

/** What the page, an embed and an exported file all do first. */
export function start(transport: Transport, app: JSX.Element, shortcuts: Shortcuts = {}): void {
  connect(transport);
  alerts.value = boot.problems.map(alertOf);
  display.start(boot.batch);
  drive(player);
  keepTheme();
  listenToKeys({
    p: skipping("placements"),
    b: skipping("backtracks"),
    d: skipping("dead_ends"),
    s: skipping("solutions"),
    ...shortcuts,
  });
  effect(() => {
    document.documentElement.lang = t("language.tag");
    document.title = `Queenstep · N = ${search.value.n}`;
  });
  // A notice goes once the user has moved on to another step.
  let shown: number | undefined;
  player.frame.subscribe((frame) => {
    if (frame && shown !== undefined && frame.step !== shown) {
      clearAlerts();
      toast.value = null;
    }
    shown = frame?.step;
  });
  render(app, document.getElementById("app")!);
}
