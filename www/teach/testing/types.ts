import type { Cause } from "../types.ts";

/**
 * It is given a fresh grid of 0 (open) and 1 (wall), or with `costs` of entry costs and 0 for a wall. It returns a
 * cheapest path as [row, col] pairs, or its cost; null, undefined, -1, Infinity or [] say "no route".
 */
export type Solver = (grid: number[][], start: [number, number], goal: [number, number]) => unknown;

/** The rules that a solver was written for. */
export interface TestOptions {
  /** Cells have costs. Default false. */
  costs?: boolean;
  /** Of the two cells beside a diagonal move, how many may be walls: 0, 1 or 2. Default "never". */
  diagonal?: "never" | "no-corner-cutting" | "one-corner" | "always";
  /** Straight and diagonal cost: 1 and √2 (default), 1 and 1, or 10 and 14; times the cost of the cell entered. */
  moveCost?: "sqrt2" | "uniform" | "10-14";
}

/** A maze that a solver fails, from which no row, column, wall or cost can go. */
export interface Counterexample {
  /** The cause that explains its failures as a whole, not just on this maze. */
  cause: Cause;
  /** What went wrong on this maze, the usual reason, and the lesson about it. */
  message: string;
  grid: number[][];
  start: [number, number];
  goal: [number, number];
  /** The same maze, to open on the page. */
  scene: string;
}
