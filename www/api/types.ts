/** Zero-based; row 0 is the top. */
export interface Cell {
  row: number;
  col: number;
}

/** A cell as an object or as a pair. `{ x, y }` is refused: x is the column. */
export type CellInput = Cell | readonly [row: number, col: number];

/**
 * The question asked. A path may pass over one goal on its way to another.
 * - `shortest`: one cheapest path to the nearest goal
 * - `all-exits`: one path to each reachable goal, in the order the goals leave the frontier. That is cheapest
 *   first whenever `optimal`. For auto, bfs, dfs and dijkstra; the others are "unsupported".
 * - `all-shortest`: every path that ties with `shortest`, depth-first in `neighborOrder`
 * - `all-paths`: every path to a goal that repeats no cell, depth-first in `neighborOrder`
 */
export type Mode = "shortest" | "all-exits" | "all-shortest" | "all-paths";

/** The method used. "auto" is the fastest one that is optimal; it promises the cost, not which tied path. */
export type Algorithm =
  "auto" | "bfs" | "dfs" | "iddfs" | "dijkstra" | "greedy" | "astar" | "ida-star" | "jps";

/** North is up, towards row 0. */
export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

/**
 * How to search. An unknown key is an error; a key set to `undefined` is left at its default.
 *
 * @example
 * // A unit's route to a target, or as near to it as the walls allow.
 * const maze = new Maze([".9.#.", "...#."]);
 * const { paths, closest } = maze.solve([0, 0], "shortest", { goals: [[0, 4]], closest: true });
 * (paths[0] ?? closest)?.cost; // 4
 */
export interface SolveOptions {
  /**
   * "border" is every open border cell except the start. Default: the goals marked in the grid, else "border".
   * One destination is a list of one: `[[row, col]]`. An empty list is an error, and so is a goal on a wall.
   */
  goals?: readonly CellInput[] | "border" | undefined;
  /** Default "auto". */
  algorithm?: Algorithm | undefined;
  /**
   * When a move may be diagonal, by the two cells that it passes between:
   * - `never` (the default)
   * - `no-corner-cutting`: both are open, as most games want
   * - `one-corner`: at least one is open
   * - `always`: even if both are walls
   */
  diagonal?: "never" | "no-corner-cutting" | "one-corner" | "always" | undefined;
  /** Straight and diagonal cost: 1 and √2 (default), 1 and 1, or 10 and 14; times the cost of the cell entered. */
  moveCost?: "sqrt2" | "uniform" | "10-14" | undefined;
  /** In `moveCost` units. Default: the tightest one that never overestimates under the other settings. */
  heuristic?: "manhattan" | "octile" | "euclidean" | "chebyshev" | "zero" | undefined;
  /** Weighted A*: what the heuristic is multiplied by, from 0 to 1,000,000. Default 1. */
  heuristicWeight?: number | undefined;
  /** Search from both ends: for bfs, dijkstra and astar, in mode "shortest". */
  bidirectional?: boolean | undefined;
  /** Default E, S, W, N, SE, SW, NW, NE. Legal directions left out follow in default order. */
  neighborOrder?: readonly Direction[] | undefined;
  /**
   * Among frontier cells of equal priority. Default "low-h", then first in.
   * A cell whose cost improves keeps its original arrival time. bfs and dfs ignore this; dijkstra has h = 0.
   */
  tieBreak?: "low-h" | "first-in" | "last-in" | undefined;
  /** The most paths to list: a positive integer, or Infinity. Default 1000. */
  maxPaths?: number | undefined;
  /** When no goal is reachable, fill `Solution.closest`. The goals must still be open cells. */
  closest?: boolean | undefined;
  /** Fill `Solution.order`. */
  recordOrder?: boolean | undefined;
}

/** How to read a grid. */
export interface ReadOptions {
  /**
   * What a grid of numbers means. Unset, 0 and 1 alone read as "one-is-wall", a grid with no 0 and some number
   * above 1 reads as "costs", and any other mix is an "ambiguous-input" error. With "one-is-wall" or
   * "zero-is-wall", 2 marks the start and 3 a goal. With "costs", 0 is a wall.
   */
  numbers?: "one-is-wall" | "zero-is-wall" | "costs" | undefined;
  /**
   * The legend: what each symbol or number means, such as a map editor's tile ids. A number here is a cost, so 1 is
   * plain floor. It replaces every guess, and a symbol that is not listed is "invalid-grid".
   */
  tiles?: Record<string | number, number | "wall" | "start" | "goal"> | undefined;
}

/** A way from the start to a goal. */
export interface Path {
  /** Start first, goal last, and every cell between, under every algorithm. */
  cells: Cell[];
  /** Moves made: `cells.length - 1`. */
  steps: number;
  /** The start cell is not charged. Ties are decided exactly; this is the sum as a double. */
  cost: number;
}

/** Plain data: it survives JSON and structuredClone. */
export interface Solution {
  /** Empty when no goal is reachable. A start listed among the goals gives a path of 0 steps. */
  paths: Path[];
  /** The mode has more paths than were returned. */
  truncated: boolean;
  /** These settings guarantee cheapest paths on this grid. False for dfs, bfs over unequal costs, an overestimate... */
  optimal: boolean;
  /** The method that ran. */
  algorithm: Exclude<Algorithm, "auto">;
  /** How many cells left the frontier, and the most that it held at once. */
  stats: { expanded: number; maxFrontier: number };
  /** A cheapest path to the reachable cell nearest a goal in a straight line; ties go to the cheaper path. */
  closest?: Path;
  /**
   * Cells in the order they left the frontier, start first. A goal is recognised when it leaves the frontier.
   * bfs marks a cell when it is queued; dfs follows the order of the textbook recursion; except in
   * ida-star, a cell that has left the frontier is never reopened.
   */
  order?: Cell[];
}

/** Where the grid lies in a game's world. */
export interface WorldFrame {
  /** The outer corner of cell (0, 0). Default (0, 0). */
  origin?: { x: number; y: number } | undefined;
  /** The side of a cell. Default 1. */
  cellSize?: number | undefined;
}

/** Directed adjacency lists, plain or with positive costs. A node with no entry has no outgoing edges. */
export type Graph = Record<string, readonly string[] | Record<string, number>>;
