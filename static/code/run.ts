// Running the program in the editor, and what came of it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Answers, Link, Report } from "../core/types.ts";
import { type Ask, clearAlerts, drive, Player, realClock, Refused, shown } from "../kit.ts";
import { CANCELLED } from "../python/api.ts";
import { Judge, type Judged, type Marked, unknown, whyUnjudged } from "./judging.ts";
import { arrival, opened, text } from "./program.ts";

const LIVE_OUTPUT = 20_000; // characters
const LIVE_EVERY_MS = 100;

const judge = new Judge();
export const askPython = judge.ask;

export const python = signal<"loading" | "ready" | "failed">("loading");
export const running = signal<{ source: string; stop: AbortController } | null>(null);
/** The N that is being tried, and what the program has printed for it so far. */
export const trying = signal<{ n: number | null; printed: string }>({ n: null, printed: "" });

interface Outcome extends Marked {
  /** The program as it was run. Pasted output has none. */
  source?: string;
  run?: Judged;
  /** The board to show for pasted output. */
  scene?: Answers["output"]["scene"];
}

export const outcome = signal<Outcome | null>(null);
export const isStale = computed(() => (outcome.value?.source ?? text.value) !== text.value);
/** The run that can be played, if there is one. */
export const recording = computed(() =>
  outcome.value?.run?.report.steps ? outcome.value.run : null
);

export const finds = signal<Report["finds"]>(null);
/** The student's corrections of what the judge guessed about this program. */
let corrections: { entry?: string; reading?: string } = {};

/** Drops what the player still wants of a recording that has been replaced. */
const askRecording: Ask = async (name, body) => {
  const [asked, dropped] = [recording.peek(), new Refused(CANCELLED.error)];
  if (!asked) throw dropped;
  return await judge.ask(name, body).catch((error) => {
    throw recording.peek() === asked ? error : dropped;
  });
};

const searchOf = (report?: Report) => ({
  n: report?.watched ?? 0,
  algo: "",
  given: [],
  seed: null,
  recording: report?.recording,
});

export const player = new Player("program", searchOf(), askRecording, realClock);
player.wantProgram(true);
drive(player);

export const chosenStride = signal<Link["stride"] | null>(null);
// A program is best followed move by move, unless it has hardly any.
effect(() => {
  const hasMoves = (player.totals.value?.moves ?? Infinity) > 2;
  player.stride.value = chosenStride.value ?? (hasMoves ? "moves" : "steps");
});

export async function loadPython(): Promise<void> {
  if (python.peek() === "failed") python.value = "loading";
  python.value = await judge.ready().then(() => "ready" as const, () => "failed" as const);
}

/** Runs the text in the editor. `anew` starts over even if that text is running now. */
export async function run(anew = false): Promise<void> {
  await arrival;
  const source = text.peek();
  const earlier = running.peek();
  if (earlier?.source === source && !earlier.stop.signal.aborted && !anew) return;
  const mine = { source, stop: new AbortController() };
  batch(() => {
    forget();
    clearAlerts();
    running.value = mine;
    trying.value = { n: null, printed: "" };
  });
  const isMine = () => running.peek() === mine;
  await loadPython();
  if (!isMine()) return;
  if (python.peek() === "failed") return void (running.value = null);
  const program = { source, watch: shown.n.peek(), finds: finds.peek(), ...corrections };
  // Drawing each piece of output as it came would hold up the pieces behind it.
  let live = trying.peek();
  const drawing = setInterval(() => isMine() && (trying.value = live), LIVE_EVERY_MS);
  const result = await judge.judge(program, {
    stop: mine.stop.signal,
    onJob: (n) => live = { n, printed: "" },
    onOutput: (more) => live = { n: live.n, printed: (live.printed + more).slice(-LIVE_OUTPUT) },
  }).then((run) => ({ ...run.report, run }), (error) => unknown(whyUnjudged(error)));
  clearInterval(drawing);
  if (isMine()) present({ ...result, source });
}

export function stop(): void {
  running.peek()?.stop.abort();
  if (python.peek() !== "ready") running.value = null; // nothing has run, so there is no verdict
}

export function present(result: Outcome | null): void {
  batch(() => {
    running.peek()?.stop.abort();
    running.value = null;
    outcome.value = result;
    player.pause();
    const report = recording.peek()?.report;
    if (report) player.open(searchOf(report), report.step ?? 0);
  });
}

const forget = () => present(null);

export function chooseEntry(entry: string): Promise<void> {
  corrections = { entry };
  return run(true);
}

export async function chooseReading(reading: string): Promise<void> {
  const before = outcome.peek()!;
  const { id } = before.run!;
  corrections.reading = reading;
  player.pause();
  const report = await judge.ask("program_read", { id, reading });
  if (outcome.peek()?.run?.id === id) present({ ...before, ...report, run: { id, report } });
}

/** Repeats the run that is on screen, as what was asked of it has changed. */
export function rerun(): void {
  if (running.peek() || (outcome.peek()?.run && !isStale.peek())) run(true);
}

effect(() => {
  opened.value;
  corrections = {};
  untracked(forget);
});

effect(() => {
  shown.n.value;
  if (shown.view.peek() === "code") untracked(rerun);
});
