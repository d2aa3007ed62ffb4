// What a view of the tree lays out and TreePicture draws. Its text is about 12 units high.

import type { GrownCall, GrownNode } from "./grown.ts";

/** The least radius at which two digits can be read in a node, and the least room for that node. */
export const [LEAST_RADIUS, LEAST_PITCH] = [8.5, 19];
/** The width of a digit, or of a letter of a call's label, and the height of a caption's line. */
export const [LETTER, LINE] = [7, 12];

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  grown: GrownNode;
  level: number;
  radius: number;
  /** The lines of text under it. */
  caption: string[];
  isFolded?: boolean;
}

export interface Box extends Point {
  width: number;
  height: number;
  state: GrownCall["state"];
}

export interface Label extends Point {
  text: string;
  kind: "call" | "root" | "level" | "state";
}

export interface Edge {
  from: Point;
  to: Point;
  outcome: GrownNode["outcome"];
}

export interface Drawing {
  width: number;
  height: number;
  boxes: Box[];
  labels: Label[];
  edges: Edge[];
  spots: Spot[];
  /** The span, top to bottom, in which the search is at work. */
  busy: [number, number];
}

/** The room that a view has, and how many levels and candidates to expect, so that it holds still. */
export interface Room {
  width: number;
  height: number;
  n: number;
}

export const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const shortened = (text: string, letters: number): string =>
  text.length > letters ? `${text.slice(0, Math.max(0, Math.floor(letters) - 1))}…` : text;
