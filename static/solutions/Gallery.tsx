import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Square } from "../core/types.ts";
import {
  act,
  ask,
  complain,
  dialog,
  format,
  groupSolutions,
  linkTo,
  Picture,
  Progress,
  shown,
  t,
  THEMED,
  turnToSolution,
  unlessLeft,
  warn,
  watchAt,
} from "../kit.ts";
import { useAnswer } from "../parts/answers.ts";
import { Button, Check, Field, Form, inPage, readNumber } from "../parts/controls.tsx";
import { closeDialog, Dialog } from "../parts/Dialog.tsx";
import { useShield } from "../parts/presses.ts";

const PAGE = 24;

export function Gallery(): JSX.Element {
  const [n, first, grouped] = [shown.n.value, shown.solution.value, shown.grouped.value];
  useShield();
  const typed = useSignal("");
  // Pages of families have no fixed length, so going back retraces the way here.
  const trail = useMemo((): number[] => [], [n, grouped]);
  const body = { n, first, count: PAGE, grouped, lane: "gallery" };
  const page = useAnswer("solutions", body);
  const counts = useAnswer("families", { n, lane: "families" });
  const turnTo = (number: number) => {
    if (number < 1) return warn("page.none_earlier");
    trail.push(first);
    act(turnToSolution(number));
  };
  const heading = !counts ? "counting" : counts.solutions === null ? "first_only" : "count";
  return (
    <section>
      <h2 id="tally">{counts === null ? `N = ${n}` : t(`gallery.${heading}`, { n, ...counts })}</h2>
      <Progress lane="families" />
      <div class="row">
        <Check says="gallery.group" checked={grouped} onChange={(on) => act(groupSolutions(on))} />
        <Button
          says="gallery.earlier"
          disabled={first === 1}
          does={() => act(turnToSolution(trail.pop() ?? Math.max(1, first - PAGE)))}
        />
        <Button says="gallery.later" disabled={!page?.next} does={() => turnTo(page!.next!)} />
        <Form says="gallery.go" does={async () => turnTo(await readNumber(typed.value))}>
          <Field says="gallery.from" text={typed} size={6} numeric />
        </Form>
      </div>
      <Progress lane="gallery" />
      {page && !page.solutions.length && first > 1 && (
        <p>{t(page.next ? "gallery.none_here" : "gallery.no_more")}</p>
      )}
      <ul class="gallery" id="gallery">
        {page?.solutions.map(({ number, step, rows, family_size }) => (
          <li key={number}>
            <a
              href={linkTo(watchAt(step))}
              onClick={inPage(() => act(watchAt(step)))}
            >
              <Thumbnail rows={rows} />
              {t("gallery.number", { number })}
            </a>
            <button type="button" onClick={() => dialog.value = () => <Family rows={rows} />}>
              {t("gallery.family", { count: family_size })}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Thumbnail({ rows }: { rows: number[] }): JSX.Element {
  const queens = rows.map((row, at): Square => [at + 1, row]);
  return (
    <svg viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={format(rows)}>
      <Picture n={rows.length} scene={{ queens }} palette={THEMED} />
    </svg>
  );
}

/** A solution turned and flipped in all eight ways. */
function Family({ rows }: { rows: number[] }): JSX.Element {
  const images = Object.entries(useAnswer("images", { rows })?.images ?? {});
  const open = async (image: number[]) => {
    const { found } = await unlessLeft(ask("locate", { rows: image, lane: "locate" }));
    if (!found) return warn("gallery.not_reached");
    closeDialog();
    act(watchAt(found.step));
  };
  return (
    <Dialog title={t("gallery.family_title")} wide>
      <ul class="gallery family">
        {images.map(([name, image]) => {
          const [twin] = images.find(([, other]) => String(other) === String(image))!;
          return (
            <li key={name}>
              <button type="button" onClick={() => open(image).catch(complain)}>
                <Thumbnail rows={image} />
                {t(`symmetry.${name}`)}
              </button>
              {twin !== name && (
                <p class="aside">{t("gallery.twin", { name: t(`symmetry.${twin}`) })}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
