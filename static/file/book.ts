// Answers the player's requests by looking them up in what app/api/chapters.py wrote.

import type { Transport } from "../core/net.ts";
import type { Answers, Bodies, Counts, Frame, Kind, ProgramState, Tree } from "../core/types.ts";

const LINES_AT_ONCE = 64;
const CHAPTERS_KEPT = 6;

export interface Chapter {
  frames: Frame[];
  tree: Tree | null;
  lines: ProgramState[][] | null;
}

export interface Book {
  overview: Answers["overview"];
  listing: Answers["listing"] | null;
  by_lines: boolean;
  chapters: { until: Counts; packed: string }[];
}

export function bookTransport(book: Book, unpack: (packed: string) => Promise<Chapter>): Transport {
  const lastStep = book.overview.totals.steps;
  const unpacked = new Map<string, Promise<Chapter>>();

  /** The chapter in which a count reaches a number, or else the last. */
  function chapterAt(number: number, by: Kind = "steps"): Promise<Chapter> {
    const { chapters } = book;
    const { packed } = chapters.find(({ until }) => until[by] >= number) ?? chapters.at(-1)!;
    if (!unpacked.has(packed)) {
      const chapter = unpack(packed);
      unpacked.set(packed, chapter);
      chapter.catch(() => unpacked.delete(packed)); // so that it is tried again
    }
    if (unpacked.size > CHAPTERS_KEPT) unpacked.delete(unpacked.keys().next().value!);
    return unpacked.get(packed)!;
  }

  async function frameAt(number: number, by: Kind = "steps"): Promise<Frame> {
    const { frames } = await chapterAt(number, by);
    return frames.find(({ counts }) => counts[by] >= number) ?? frames.at(-1)!;
  }

  const answers: { [R in keyof Bodies]?: (body: Bodies[R]) => unknown } = {
    seek: async ({ by, number }) => ({ frame: await frameAt(number, by) }),
    async steps({ after, count }) {
      const events = [];
      for (let step = after + 1; step <= Math.min(after + count, lastStep); step++) {
        events.push(await frameAt(step));
      }
      return { frame: await frameAt(after), events, total: lastStep };
    },
    tree: async ({ after }) => (await chapterAt(after)).tree,
    async lines({ step, first = 0 }) {
      const { frames, lines } = await chapterAt(step);
      return { states: lines![step - frames[0].step].slice(first, first + LINES_AT_ONCE) };
    },
    listing: () => book.listing,
    overview: () => book.overview,
    cancel: () => ({}),
  };

  return {
    send: async (name, body) => await answers[name as keyof Bodies]!(body as never) as object,
    on() {},
  };
}
