import type { JSX } from "preact";
import type { Program, Values } from "../core/types.ts";
import { t } from "../kit.ts";

const listed = (values: Values, equals: string) =>
  Object.entries(values).map(([name, value]) => name + equals + value).join(", ");

/** The calls with the newest on top, or for a program without recursion, its array and index. */
export function Stack({ program: { globals, stack } }: { program: Program }): JSX.Element {
  const { result, col } = globals as { result?: number[]; col?: number };
  const byIndex = result && col !== undefined;
  const entries = byIndex ? result.map((row, at) => ({ row, at })).slice(1).reverse() : [];
  const text = (value: unknown) => Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
  return (
    <div class="state" tabindex={0} role="group" aria-label={t("code.state")}>
      <p id="variables">
        {Object.entries(globals).map(([name, value]) => (
          <span key={name}>{name} = {text(value)}</span>
        ))}
      </p>
      <h2>{t(byIndex ? "code.array" : "code.stack")}</h2>
      <ol id="stack">
        {[...stack].reverse().map(({ name, args, locals }, at) => (
          <li key={stack.length - at} class={at ? undefined : "now"}>
            <span>{name}({listed(args, "=")})</span> <b>{listed(locals, " = ")}</b>
          </li>
        ))}
        {entries.filter(({ row, at }) => row || at === col).map(({ row, at }) => (
          <li key={`at ${at}`} class={at === col ? "now" : undefined}>
            <span>result[{at}] = {row}</span> <b>{at === col && "← col"}</b>
          </li>
        ))}
      </ol>
      {!stack.length && !byIndex && <p class="aside">{t("code.no_calls")}</p>}
    </div>
  );
}
