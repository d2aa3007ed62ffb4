// Hooks that keep a component supplied with the server's answers.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, complain } from "../core.ts";

type Body = Parameters<typeof ask>[1];

export function cancel(lane?: string): void {
  if (lane) ask("cancel", { lane }).catch(complain);
}

/** The answer to exactly this request, once it has come. Work that nobody awaits is cancelled. */
export function useAnswer<T>(name: string, body: Body | null): T | undefined {
  const key = JSON.stringify(body);
  const [known, setKnown] = useState<{ key: string; answer: T }>();
  useLayoutEffect(() => {
    if (!body) return;
    let waiting = true;
    ask<T>(name, body)
      .then((answer) => waiting && setKnown({ key, answer }), complain)
      .finally(() => waiting = false);
    return () => {
      if (waiting) cancel(body.lane);
      waiting = false;
    };
  }, [name, key]);
  return known?.key === key ? known.answer : undefined;
}

/** The newest answer to a request that changes quickly, with one on its way at a time. */
export function useLatest<T>(name: string, body: Body | null): T | undefined {
  const key = JSON.stringify(body);
  const [known, setKnown] = useState<{ key: string; answer?: T }>();
  const busy = useRef(false);
  useLayoutEffect(() => {
    if (!body || busy.current || known?.key === key) return;
    busy.current = true;
    ask<T>(name, body).catch((error) => void complain(error)).then((answer) => {
      busy.current = false;
      setKnown({ key, answer });
    });
  }, [name, key, known]);
  // Not useEffect, whose late clean-up would cancel a successor in the same lane.
  useLayoutEffect(() => () => {
    if (busy.current) cancel(body?.lane);
  }, []);
  return known?.answer;
}
