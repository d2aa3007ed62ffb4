// Hooks that keep a component supplied with answers. They ask the server unless given another way.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answers, Bodies } from "../core/types.ts";
import { type Ask, ask, complain, type Request } from "../kit.ts";

/** For this long, the answer to the request before stands in for one that is on its way. */
const STAND_IN_MS = 400;

export function cancel(lane?: string | null, through: Ask = ask): void {
  if (lane) through("cancel", { lane }).catch(complain);
}

/**
 * The answer to exactly this request: undefined while it is on its way, and null if it was refused.
 * Work that nobody awaits is cancelled.
 */
export function useAnswer<R extends Request>(
  name: R,
  body: Bodies[R] | null,
  through: Ask = ask,
): Answers[R] | null | undefined {
  const key = JSON.stringify(body);
  const [known, setKnown] = useState<{ key: string; answer: Answers[R] | null }>();
  useLayoutEffect(() => {
    if (!body) return;
    let waiting = true;
    through(name, body)
      .catch((error) => (complain(error), null))
      .then((answer) => waiting && setKnown({ key, answer }))
      .finally(() => waiting = false);
    return () => {
      if (waiting) cancel(body.lane, through);
      waiting = false;
    };
  }, [name, key]);
  return known?.key === key ? known.answer : undefined;
}

/**
 * The newest answer to a request that changes quickly, with one on its way at a time. An older
 * answer hides the short wait for the next, but not a long one, where it would be taken as true.
 */
export function useLatest<R extends Request>(
  name: R,
  body: Bodies[R] | null,
  through: Ask = ask,
): Answers[R] | undefined {
  const key = JSON.stringify(body);
  const [known, setKnown] = useState<{ key?: string; answer?: Answers[R] }>({});
  const busy = useRef(false);
  useLayoutEffect(() => {
    if (!body || busy.current || known.key === key) return;
    busy.current = true;
    const overdue = setTimeout(() => setKnown({}), STAND_IN_MS);
    through(name, body).catch((error) => void complain(error)).then((answer) => {
      clearTimeout(overdue);
      busy.current = false;
      setKnown({ key, answer });
    });
  }, [name, key, known]);
  // Not useEffect, whose late clean-up would cancel a successor in the same lane.
  useLayoutEffect(() => () => {
    if (busy.current) cancel(body?.lane, through);
  }, []);
  return known.answer;
}
