import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClassSummary, Task } from "../core/types.ts";
import { ask, complain, copy, dialog, lang, lasts, sharedLink, shown, t, upTo } from "../kit.ts";
import { Button, Check } from "../parts/controls.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import ReachNote from "../parts/ReachNote.tsx";
import { date } from "./dates.ts";
import { openGrid } from "./grid/open.tsx";
import { keep, type Keyed } from "./owned.ts";
import { exerciseTask, PROGRAM, quizTask, taskNamed, titleOf } from "./tasks.ts";
import { setUp } from "./teacher.tsx";

/** Smaller boards have no solution. Larger ones take a student hours to search by hand. */
const SIZES = upTo(8).slice(3);
/** On a smaller board, guessing which queen attacks pays. */
const QUIZ_SIZE = 6;
const NEW_SEEDS = 999;

/** With no class, the homework gets one of its own. */
export function openHomework(own?: Keyed): void {
  dialog.value = () => <HomeworkDialog given={own} />;
}

/** It is ended at once, so that it is not offered as a lesson to resume. */
async function classForHomework(): Promise<Keyed> {
  const { code, key } = await ask("class:create", { n: 4, algo: "mark" });
  keep({ code, key });
  await ask("class:end", { code, key });
  await ask("class:leave", {});
  return { code, key };
}

/** A quiz that was set by mistake and then replaced must not come back in the link. */
const latest = (names: string[]): string[] =>
  ["quiz", "be", "code"].flatMap((kind) =>
    names.findLast((name) => taskNamed(name).kind === kind) ?? []
  );

function HomeworkDialog({ given }: { given?: Keyed }): JSX.Element {
  const own = useSignal(given);
  const summary = useSignal<ClassSummary | null>(null);
  // The quiz on the screen is the one that the teacher means. Otherwise it is a new one.
  const onQuiz = shown.view.peek() === "try" && shown.mode.peek() === "quiz";
  const n = shown.n.peek();
  const size = SIZES.includes(n) && (onQuiz || n > QUIZ_SIZE) ? n : QUIZ_SIZE;
  const seed = useSignal(onQuiz ? shown.quiz.peek() : 2 + Math.floor(Math.random() * NEW_SEEDS));
  const offered = useSignal([quizTask(size, seed.value), exerciseTask(4), PROGRAM]);
  const picked = useSignal<Task["kind"][]>([]);
  /** The tasks of the link on show: those just set, or at first the latest of each kind. */
  const linked = useSignal<string[]>([]);
  const refresh = async () => summary.value = await ask("class:summary", own.value!);
  useEffect(() => {
    if (given) refresh().then(({ setup }) => linked.value = latest(setup.homework), complain);
  }, []);
  const make = async () => {
    const homework = offered.value.filter(({ kind }) => picked.value.includes(kind)).map((
      { name },
    ) => name);
    await setUp(own.value ??= await classForHomework(), { homework });
    await refresh();
    linked.value = homework;
  };
  const resize = (task: Task, n: number) =>
    offered.value = offered.value.map((each) =>
      each !== task ? each : task.kind === "quiz" ? quizTask(n, task.seed) : exerciseTask(n)
    );
  const pick = (kind: Task["kind"], is: boolean) =>
    picked.value = is ? [...picked.value, kind] : picked.value.filter((each) => each !== kind);
  return (
    <Dialog title={t("homework.set")}>
      <p>{t("homework.pick")}</p>
      {offered.value.map((task) => (
        <div key={task.kind} class="row">
          <Check
            says={`homework.${task.kind}`}
            checked={picked.value.includes(task.kind)}
            onChange={(is) => pick(task.kind, is)}
          />
          {task.kind !== "code" && (
            <select
              aria-label={t("homework.size", { task: t(`homework.${task.kind}`) })}
              value={task.n}
              onChange={({ currentTarget }) => resize(task, Number(currentTarget.value))}
            >
              {SIZES.map((n) => <option key={n} value={n}>N = {n}</option>)}
            </select>
          )}
        </div>
      ))}
      <div class="row">
        <Button says="homework.make" primary disabled={!picked.value.length} does={make} />
      </div>
      {summary.value && linked.value.length > 0 && (
        <TheLink own={own.value!} tasks={linked.value} summary={summary.value} refresh={refresh} />
      )}
    </Dialog>
  );
}

interface LinkProps {
  own: Keyed;
  tasks: string[];
  summary: ClassSummary;
  refresh(): Promise<unknown>;
}

function TheLink({ own, tasks, summary, refresh }: LinkProps): JSX.Element {
  const query = `?homework=${own.code}&tasks=${tasks.join("-")}&lang=${lang.value}`;
  const link = sharedLink(query);
  const copied = useSignal("");
  const collect = (collecting: boolean) => setUp(own, { collecting }).then(refresh).catch(complain);
  return (
    <section class="stored">
      <h3>{tasks.map((name) => titleOf(taskNamed(name))).join(" · ")}</h3>
      <code id="homework-link">{link}</code>
      <div class="row">
        <Button
          says={copied.value === link ? "homework.copied" : "homework.copy"}
          does={() => copy(link) && (copied.value = link)}
        />
        <Button says="grid.open" does={() => openGrid(own)} />
      </div>
      <div class="aside">
        <ReachNote query={query} />
      </div>
      <p class="aside">{t(lasts(query) ? "homework.by_file" : "homework.by_server")}</p>
      {!lasts(query) && (
        <Check says="homework.collecting" checked={summary.setup.collecting} onChange={collect} />
      )}
      <p class="aside">{t("homework.kept", { code: own.code, expires: date(summary.expires) })}</p>
    </section>
  );
}
