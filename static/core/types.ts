// The shapes that the server sends. app/timeline/frames.py and app/search/scene.py make them.

export type Square = [col: number, row: number];
export type Values = Record<string, unknown>;
export type Kind =
  | "steps"
  | "moves"
  | "placements"
  | "backtracks"
  | "dead_ends"
  | "solutions"
  | "work";
export type Counts = Record<Kind, number>;

export interface Search {
  n: number;
  algo: string;
  given: Square[];
  seed: number | null;
}

export interface Say {
  keys: string[];
  values: Values;
}

/** Sets of squares are hexadecimal numbers with a bit for each square, column by column. */
export interface Scene {
  say: Say;
  queens?: Square[];
  marks?: string;
  tried?: string;
  fresh?: string;
  cleared?: string;
  dimmed?: string;
  lit?: string;
  tone?: "plain" | "bad" | "good" | "back";
  ghost?: Square;
  lines?: [Square, Square][];
  labels?: [col: number, row: number, value: number][];
}

export interface Program {
  line: string;
  globals: Values;
  stack: { name: string; args: Values; locals: Values }[];
}

export interface Frame {
  step: number;
  type: string;
  counts: Counts;
  raises: Kind[];
  scene: Scene;
  program?: Program;
}

export interface Batch {
  frame: Frame;
  events: Frame[];
  total: number | null;
}

export interface Problem {
  code: string;
  message: string;
  values: Values;
}

export interface Reach {
  scope: "computer" | "network" | "public" | "offline";
  origins: string[];
  can_open?: boolean;
}

export interface Algo {
  phases: string[];
  largest_n: number;
  first_solution_from: number;
  backtracks: boolean;
  by_rows: boolean;
  listed: boolean;
  default_seed: number | null;
}

export interface Link {
  search: Search;
  step: number;
  view: string;
  lang: string | null;
  panel: string | null;
  mode: string;
  queens: Square[];
  quiz: number;
  solution: number;
  grouped: boolean;
  rival: string | null;
  work: number;
  code: string | null;
}

export interface Boot {
  shell: "page" | "join" | "embed" | "file";
  link: Link;
  lang: string;
  languages: Record<string, string>;
  words: Record<string, Record<string, string>>;
  algos: Record<string, Algo>;
  problems: Problem[];
  reach?: Reach;
  batch?: Batch;
}
