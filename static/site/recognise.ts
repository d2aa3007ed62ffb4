import type { Link, Site } from "../core/types.ts";
import { addressOf, type Algos } from "../screen/screen.ts";

/**
 * The link to a recorded search that the page itself would write as exactly this query, if there
 * is one. Any other query is left to Python, which alone knows how people type links.
 */
export function recognise(query: string, usual: Link, algos: Algos, site: Site): Link | null {
  if (!query) return usual;
  const fields = new URLSearchParams(query);
  const [n, step, algo] = [
    Number(fields.get("n")),
    Number(fields.get("step")),
    fields.get("algo")!,
  ];
  const within = (number: number, least: number, most: number) =>
    Number.isInteger(number) && least <= number && number <= most;
  if (!within(n, 1, site.recorded_n) || !within(step, 0, Number.MAX_SAFE_INTEGER)) return null;
  if (!Object.keys(algos).includes(algo)) return null;

  const link = { ...usual, n, step, algo, seed: algos[algo].default_seed };
  for (const [field, allowed] of Object.entries(site.choices)) {
    const value = fields.get(field)!;
    if (allowed.includes(value)) Object.assign(link, { [field]: value });
  }
  return addressOf({ ...link, fragment: "" }, algos) === query ? link : null;
}
