// How a count grows with N: a table and a log-scale plot that fill in as the server measures.

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Measure } from "../core/types.ts";
import { algos as known, ask, complain, format, Progress, t, upTo } from "../kit.ts";
import { cancel } from "./answers.ts";
import { Button } from "./controls.tsx";

export interface Series {
  name: string;
  algo: string;
  /** Undefined if the strategy has no such figure. */
  read(measure: Measure): number | undefined;
}

const [AT_FIRST, EXTENDED] = [10, 16];
const LANE = "growth";
const largest = signal(AT_FIRST);
const measures = signal<Record<string, Measure | undefined>>({});

async function measureAll(algos: Set<string>, wanted: () => boolean): Promise<void> {
  for (const n of upTo(largest.peek())) {
    for (const algo of algos) {
      if (!wanted()) return;
      if (measures.peek()[algo + n] || n > known[algo].largest_n) continue;
      const measure = await ask("measure", { n, algo, lane: LANE });
      measures.value = { ...measures.peek(), [algo + n]: measure };
    }
  }
}

export function Growth({ series, title }: { series: Series[]; title: string }): JSX.Element {
  const refused = useSignal(false);
  useLayoutEffect(() => {
    let wanted = true;
    refused.value = false;
    measureAll(new Set(series.map(({ algo }) => algo)), () => wanted).catch((error) => {
      if (wanted) refused.value = true;
      complain(error);
    });
    return () => {
      wanted = false;
      cancel(LANE);
    };
  }, [largest.value]);
  const sizes = upTo(largest.value);
  const columns = series.map(({ algo, read }) =>
    sizes.map((n) => {
      const measure = measures.value[algo + n];
      if (measure) return read(measure) ?? "–";
      return refused.value || n > known[algo].largest_n ? "–" : "…";
    })
  );
  return (
    <>
      <LogPlot title={title} names={series.map(({ name }) => name)} columns={columns} />
      <div class="row">
        {largest.value < EXTENDED && (
          <Button
            says="growth.extend"
            does={() => largest.value = EXTENDED}
          />
        )}
        <Progress lane={LANE} />
      </div>
      <div class="table" tabindex={0} role="group" aria-label={title}>
        <table>
          <thead>
            <tr>
              <th scope="col">N</th>
              {series.map(({ name }) => <th key={name} scope="col">{name}</th>)}
            </tr>
          </thead>
          <tbody>
            {sizes.map((n) => (
              <tr key={n}>
                <th scope="row">{n}</th>
                {columns.map((column, index) => <td key={index}>{format(column[n - 1])}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

// Each series has a shape as well as a colour.
const MARKERS = ["●", "■", "▲", "◆", "▼", "★", "✚"];
const COLOURS = ["accent", "good", "bad", "warm", "muted", "ink"];
const colour = (index: number) => `var(--${COLOURS[index % COLOURS.length]})`;
const [WIDTH, HEIGHT, LEFT, BELOW] = [480, 230, 46, 26];

function LogPlot(
  { title, names, columns }: { title: string; names: string[]; columns: (number | string)[][] },
): JSX.Element {
  // Zero has no place on a log scale, so the line breaks off there.
  const series = columns.map((column) =>
    column.flatMap((value, at) =>
      typeof value === "number" && value > 0 ? [[at + 1, Math.log10(value)]] : []
    )
  );
  const top = Math.ceil(Math.max(1, ...series.flat().map(([, power]) => power)));
  const x = (n: number) => LEFT + 8 + (WIDTH - LEFT - 22) * (n - 1) / (columns[0].length - 1);
  const y = (power: number) => 14 + (HEIGHT - BELOW - 14) * (1 - power / top);
  const powers = [0, ...upTo(top)].filter((power) => power % Math.ceil(top / 8) === 0);
  return (
    <figure class="plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("growth.plot", { title })}>
        {powers.map((power) => (
          <g key={power}>
            <path d={`M${LEFT} ${y(power)}H${WIDTH}`} stroke="var(--line)" />
            <text x="4" y={y(power) + 4}>
              10<tspan dy="-5" font-size="11">{power}</tspan>
            </text>
          </g>
        ))}
        <text x="4" y={HEIGHT - 4}>N</text>
        {upTo(columns[0].length).map((n) => (
          <text key={n} x={x(n)} y={HEIGHT - 4} text-anchor="middle">{n}</text>
        ))}
        {series.map((points, index) => (
          <g key={index} fill={colour(index)}>
            <path
              d={points.map(([n, power], at) =>
                `${points[at - 1]?.[0] === n - 1 ? "L" : "M"}${x(n)} ${y(power)}`
              ).join("")}
              fill="none"
              stroke={colour(index)}
              stroke-width="2"
            />
            {points.map(([n, power]) => (
              <text key={n} x={x(n)} y={y(power) + 4} text-anchor="middle">
                {MARKERS[index % MARKERS.length]}
              </text>
            ))}
          </g>
        ))}
      </svg>
      <figcaption class="row">
        {names.map((name, index) => (
          <span key={name} style={{ color: colour(index) }}>
            {MARKERS[index % MARKERS.length]} {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
