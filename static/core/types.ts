// The page's names for what the server sends. The shapes themselves are generated, in api.ts.

import type { Frame, PackedCounts, PackedScene } from "./api.ts";

export type * from "./api.ts";

export type Square = [col: number, row: number];
export type Values = Record<string, unknown>;
export type Counts = PackedCounts;
export type Kind = Frame["raises"][number];
export type Scene = PackedScene;

/** The part of a request that names a search. */
export interface Search {
  n: number;
  algo: string;
  given: Square[];
  seed: number | null;
}
