// A program's variables and open calls, with what the last move changed.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Change, StackFrame } from "../core/types.ts";
import { type Player, Pure, t } from "../kit.ts";
import { LineByLine } from "./lines.ts";
import { reveal, spanOf } from "./scroll.ts";

type Value = StackFrame["variables"][string];

const isGrid = (value: Value) =>
  Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
const written = (value: Value): string =>
  Array.isArray(value) ? `[${value.map(written).join(", ")}]` : String(value);

export function Variables({ player }: { player: Player }): JSX.Element {
  player.lines ??= new LineByLine(player);
  const program = player.program.value;
  const [globals, ...calls] = program?.state.stack ?? [];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const changed = box.current!.querySelector("[data-changed]");
    if (changed) reveal(box.current!, spanOf(box.current!, changed, changed, 4));
  }, [program]);
  // Grids stand to one side, so that they do not push the calls out of sight.
  return (
    <div id="variables" ref={box} tabindex={0} role="group" aria-label={t("listing.variables")}>
      <div>
        {globals && <Scope frame={globals} grids={false} />}
        <ol id="stack" reversed aria-label={t("listing.stack")}>
          {calls.map((frame, depth) => (
            <li key={depth}>
              <b>{frame.label}</b> <Scope frame={frame} />
            </li>
          )).reverse()}
        </ol>
      </div>
      {globals && <Scope frame={globals} grids />}
    </div>
  );
}

/** With `grids`, only the variables that are grids, or only those that are not. */
function Scope({ frame, grids }: { frame: StackFrame; grids?: boolean }): JSX.Element {
  const { variables, changed = [], returned } = frame;
  return (
    <div class="scope">
      {Object.entries(variables).map(([name, value]) =>
        (grids === undefined || grids === isGrid(value)) && (
          <Variable
            key={name}
            name={name}
            value={value}
            changes={changed.filter((change) => change.name === name)}
          />
        )
      )}
      {returned && <span class="returned">{t("listing.returns", { value: returned })}</span>}
    </div>
  );
}

function Variable(
  { name, value, changes }: { name: string; value: Value; changes: Change[] },
): JSX.Element {
  /** Whether a change is to this cell, or to something that holds it. */
  const touches = (...indices: number[]) =>
    changes.some(({ at = [] }) => at.every((index, axis) => index === indices[axis]));
  if (!Array.isArray(value) || !value.length) {
    return (
      <span data-name={name}>
        {name} = <span data-changed={changes.length ? "" : undefined}>{written(value)}</span>
        {" "}
      </span>
    );
  }
  const row = (cells: Value[], ...indices: number[]) => (
    <Cells
      key={String(indices)}
      cells={JSON.stringify(cells.map((cell, at) => [written(cell), touches(...indices, at)]))}
    />
  );
  return (
    <span data-name={name} class={isGrid(value) ? "grid" : "list"}>
      {name} ={" "}
      <span class="cells">
        {isGrid(value) ? value.map((cells, at) => row(cells as Value[], at)) : row(value)}
      </span>
    </span>
  );
}

/** Its cells come as one text, so that the rows of a large grid are redrawn only when they change. */
class Cells extends Pure<{ cells: string }> {
  render(): JSX.Element {
    const cells: [text: string, isChanged: boolean][] = JSON.parse(this.props.cells);
    return (
      <span>
        {cells.map(([text, isChanged], at) => (
          <span
            key={at}
            class={text === "0" ? "zero" : undefined}
            data-changed={isChanged ? "" : undefined}
          >
            {`${text} `}
          </span>
        ))}
      </span>
    );
  }
}
