// Answers the player's requests by looking them up in what app/api/chapters.py wrote.

import type { Transport } from "../core/net.ts";
import type { Answers, Bodies, Counts, Frame, Kind, ProgramState, Tree } from "../core/types.ts";

const LINES_AT_ONCE = 64;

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

export type Read = <P extends keyof Chapter>(packed: string, part: P) => Promise<Chapter[P]>;

export function bookTransport({ overview, listing, chapters }: Book, read: Read): Transport {
  const lastStep = overview.totals.steps;

  /** The chapter in which a count reaches a number, or else the last. */
  const chapterAt = (number: number, by: Kind = "steps") =>
    (chapters.find(({ until }) => until[by] >= number) ?? chapters.at(-1)!).packed;

  async function frameAt(number: number, by: Kind = "steps"): Promise<Frame> {
    const frames = await read(chapterAt(number, by), "frames");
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
    tree: ({ after }) => read(chapterAt(after), "tree"),
    async lines({ step, first = 0 }) {
      const chapter = chapterAt(step);
      const [frames, lines] = await Promise.all([read(chapter, "frames"), read(chapter, "lines")]);
      return { states: lines![step - frames[0].step].slice(first, first + LINES_AT_ONCE) };
    },
    listing: () => listing,
    overview: () => overview,
    cancel: () => ({}),
  };

  return {
    send: async (name, body) => await answers[name as keyof Bodies]!(body as never) as object,
    on() {},
  };
}
