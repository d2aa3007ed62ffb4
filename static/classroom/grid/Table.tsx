import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell, CellName, Commonest, Grid, GridRow, TaskColumn } from "../../core/types.ts";
import { t } from "../../kit.ts";
import { taskNamed, titleOf } from "../tasks.ts";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export const nameOf = (row: GridRow, hidden: boolean): string =>
  !hidden && row.name || t("grid.student", { number: String(row.number) });

export const commonestIn = ({ mistake, students }: Commonest): Record<string, unknown> => ({
  mistake: t(mistake),
  students,
});

interface Props {
  grid: Grid;
  hidesNames: boolean;
  onOpen(cell: CellName): void;
}

export function Table({ grid, hidesNames, onOpen }: Props): JSX.Element {
  // A question that nobody answered was a show of hands, or was changed for another.
  const questions = grid.questions.filter(({ answered, is_open }) => answered || is_open);
  const named = {
    questions: questions.map(({ id }) => id),
    tasks: grid.tasks.map(({ task }) => task.name),
  };
  const hasOthers = grid.rows.some((row) => othersOf(row, named.tasks).length);
  // The same object for as long as the columns are, so that rows that have not changed are skipped.
  const columns = useMemo(() => ({ ...named, hasOthers }), [JSON.stringify(named), hasOthers]);
  const rows = grid.rows.toSorted((a, b) =>
    (hidesNames ? 0 : Number(!a.name) - Number(!b.name) || byName(a.name, b.name)) ||
    a.number - b.number
  );
  return (
    <div class="students" tabindex={0} role="region" aria-label={t("grid.open")}>
      <table id="grid">
        <thead>
          <tr>
            <th scope="col">{t("grid.name")}</th>
            {grid.tasks.map((column) => <TaskHeading key={column.task.name} column={column} />)}
            {hasOthers && <th scope="col">{t("grid.other")}</th>}
            {questions.map(({ id, right, answered, commonest }) => (
              <th
                key={id}
                scope="col"
                class="narrow"
                title={commonest ? t("grid.commonest", commonestIn(commonest)) : undefined}
              >
                <button type="button" onClick={() => onOpen({ question: id })}>
                  {t("grid.question", { number: id })}
                </button>
                <small>{t("grid.score", { right, answered })}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => <Row key={row.student} {...{ row, columns, hidesNames, onOpen }} />)}
        </tbody>
      </table>
    </div>
  );
}

function TaskHeading({ column }: { column: TaskColumn }): JSX.Element {
  const { task, begun, done, commonest } = column;
  return (
    <th scope="col">
      {titleOf(task)}
      <small>
        {t(task.kind === "code" ? "grid.program_tally" : "grid.task_tally", { begun, done })}
      </small>
      {commonest && <small class="commonest">{t("grid.commonest", commonestIn(commonest))}</small>}
    </th>
  );
}

const othersOf = (row: GridRow, tasks: string[]) =>
  Object.keys(row.cells).filter((name) => !tasks.includes(name));

interface RowProps extends Omit<Props, "grid"> {
  row: GridRow;
  columns: { questions: number[]; tasks: string[]; hasOthers: boolean };
}

function Row({ row, columns, hidesNames, onOpen }: RowProps): JSX.Element {
  const { student, cells } = row;
  const work = (task: string, titled = false) =>
    cells[task] && (
      <button
        key={task}
        type="button"
        data-state={stateOf(cells[task])}
        onClick={() => onOpen({ student, task })}
      >
        {titled && <small>{titleOf(taskNamed(task))}</small>}
        <Work cell={cells[task]} />
      </button>
    );
  return (
    <tr data-present={row.present}>
      <th scope="row">
        {row.present && (
          <span
            class="present"
            role="img"
            aria-label={t("grid.present")}
            title={t("grid.present")}
          />
        )}
        <bdi>{nameOf(row, hidesNames)}</bdi>
      </th>
      {columns.tasks.map((task) => <td key={task} data-task={task}>{work(task)}</td>)}
      {columns.hasOthers && <td>{othersOf(row, columns.tasks).map((task) => work(task, true))}</td>}
      {columns.questions.map((question) => {
        const state = ({ r: "right", w: "wrong" } as const)[row.answers[question - 1]];
        return (
          <td key={question} class="narrow" data-question={question}>
            {state && (
              <button
                type="button"
                data-state={state}
                aria-label={t(`grid.${state}`)}
                onClick={() => onOpen({ student, question })}
              >
                {state === "right" ? "✓" : "✗"}
              </button>
            )}
          </td>
        );
      })}
    </tr>
  );
}

function stateOf({ latest, stuck, verdict }: Cell): string {
  if (!latest) return verdict ?? "unrun";
  return stuck ? "stuck" : latest.done ? "done" : "working";
}

function Work({ cell }: { cell: Cell }): JSX.Element {
  const { latest, best, attempt, stuck, mistake } = cell;
  if (!latest) {
    return <>{t(`grid.verdict_${stateOf(cell)}`)} {mistake && <small>{t(mistake)}</small>}</>;
  }
  return (
    <>
      {t("grid.score", { ...latest })}{" "}
      {t(latest.done ? "grid.done" : stuck ? "grid.stuck" : "grid.working")}
      {stuck && mistake && <small>{t(mistake)}</small>}
      {attempt > 1 && <small>{t("grid.attempt", { attempt, right: best?.right })}</small>}
    </>
  );
}
