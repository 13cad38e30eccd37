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
export type Algorithm = "auto" | "bfs" | "dfs" | "dijkstra" | "greedy" | "astar" | "ida-star" | "jps";

/** North is up, towards row 0. */
export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

/**
 * How a course runs a search, the same on mazes and on graphs. They are for bfs, dfs, iddfs, dijkstra, greedy and
 * astar in mode "shortest", from one end. Elsewhere, "auto" included, they are "unsupported".
 *
 * A step takes one entry off the frontier, appends its node to `order`, stops if it is a goal, and otherwise
 * considers the node's successors one by one in neighbour order. `optimal` is false wherever a convention loses the
 * guarantee.
 */
export interface Conventions {
  /**
   * What becomes of a successor that has been met before.
   * - `drop`: it is never added twice ("mark when pushed"). Default for bfs.
   * - `replace`: as drop, but a waiting entry takes a strictly cheaper way and keeps its place among ties. Default
   *   for dijkstra, greedy and astar.
   * - `reopen`: as replace, and an expanded node reached strictly more cheaply is added again.
   * - `skip`: it is added unless already expanded, so a node may wait several times ("mark when popped"). An entry
   *   whose node has been expanded meanwhile is thrown away, which is not a step. Default for dfs.
   * - `path`: it is added unless it lies on its own path (backtracking that unmarks). Default for iddfs.
   * - `tree`: it is always added.
   *
   * Under the last two, a run past its budget is "too-large".
   */
  repeats?: "drop" | "replace" | "reopen" | "skip" | "path" | "tree" | undefined;
  /**
   * Default "expansion". With "generation" the search stops when a goal is about to be added, and that goal is not
   * in `order`. A start that is a goal is always one step.
   */
  goalTest?: "expansion" | "generation" | undefined;
  /** For dfs and iddfs: whether the first (the default) or the last of the successors just added is taken next. */
  dfsOrder?: "first" | "last" | undefined;
  /** For dfs: a node this many moves from the start is taken and tested, and has no successors. */
  depthLimit?: number | undefined;
  /**
   * Defaults that reproduce a course. An option given beside it wins; a default that has no meaning for the
   * algorithm is left out.
   * - `cs188`: repeats skip (iddfs: path), dfsOrder last, tieBreak first-in; on a maze, N S E W.
   * - `cs50`: dfs drops; dfsOrder last; on a maze, N S W E.
   * - `aima`: tieBreak first-in, and a replaced entry counts as newly arrived. bfs tests on generation; dfs drops,
   *   with dfsOrder last; greedy drops; iddfs is a tree search, with dfsOrder first.
   */
  course?: "cs188" | "cs50" | "aima" | undefined;
}

/** How a unit moves, for one query. The maze is unchanged. */
export interface Movement {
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
  /** These cells are walls, such as other units. Cells under the unit at its start are exempt. */
  avoid?: readonly CellInput[] | undefined;
  /**
   * The unit covers size × size cells and is named, and charged, by the top left one. Where it does not fit is a
   * wall. Default 1.
   */
  size?: number | undefined;
}

/**
 * How to search. An unknown key is an error; a key set to `undefined` is left at its default.
 *
 * @example
 * // A unit's route to a target, or as near to it as the walls allow.
 * const maze = new Maze([".9.#.", "...#."]);
 * const { paths, closest } = maze.solve([0, 0], "shortest", { goals: [[0, 4]], closest: true });
 * (paths[0] ?? closest)?.cost; // 4
 */
export interface SolveOptions extends Conventions, Movement {
  /**
   * "border" is every open border cell except the start. Default: the goals marked in the grid, else "border".
   * One destination is a list of one: `[[row, col]]`. An empty list is an error, and so is a goal on a wall.
   */
  goals?: readonly CellInput[] | "border" | undefined;
  /**
   * Default "auto". "iddfs" runs dfs with `depthLimit` 0, 1, 2… until a round finds a goal or takes no node at its
   * limit, and `order` has every round.
   */
  algorithm?: Algorithm | "iddfs" | undefined;
  /** In `moveCost` units. Default: the tightest one that never overestimates under the other settings. */
  heuristic?: "manhattan" | "octile" | "euclidean" | "chebyshev" | "zero" | undefined;
  /** Weighted A*: what the heuristic is multiplied by, from 0 to 1,000,000. Default 1. "auto" ignores it. */
  heuristicWeight?: number | undefined;
  /** Search from both ends: for bfs, dijkstra and astar, in mode "shortest". */
  bidirectional?: boolean | undefined;
  /** Default E, S, W, N, SE, SW, NW, NE. Legal directions left out follow in default order. */
  neighborOrder?: readonly Direction[] | undefined;
  /**
   * Among frontier cells of equal priority. Default "low-h", then first in.
   * A cell whose cost improves keeps its original arrival time. bfs and dfs ignore this; dijkstra has h = 0.
   * "name" is by row and then column, as Python orders tuples, or as `neighborOrder: "name"` orders nodes.
   */
  tieBreak?: "low-h" | "first-in" | "last-in" | "name" | undefined;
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

/** Plain data: it survives JSON and structuredClone. `Ran` is "iddfs" for a call that names it. */
export interface Solution<Ran = Exclude<Algorithm, "auto">> {
  /** Empty when no goal is reachable. A start listed among the goals gives a path of 0 steps. */
  paths: Path[];
  /** The mode has more paths than were returned. */
  truncated: boolean;
  /** These settings guarantee cheapest paths on this grid. False for dfs, bfs over unequal costs, an overestimate... */
  optimal: boolean;
  /** The method that ran. */
  algorithm: Ran;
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

/** What {@link Maze.route} takes. */
export interface RouteOptions extends Movement {
  /** If `to` is out of reach, end at the reachable cell nearest it in a straight line. Ties go to the cheaper. */
  closest?: boolean | undefined;
  /**
   * Join the waypoints by lines of sight. The cost is their length times the cells' cost, and never more than that
   * of the "no-corner-cutting" route. Unequal costs, `diagonal` and `moveCost` are then "unsupported".
   */
  anyAngle?: boolean | undefined;
}

/** A way for a unit to walk. */
export interface Route {
  /** The start, each cell where the direction changes, and the end. One cell when they are the same. */
  waypoints: Cell[];
  cost: number;
  /** False when `closest` stopped short. */
  arrived: boolean;
}

/** The way to the nearest goal from everywhere. It outlives its maze, and needs no disposing of. */
export interface Field {
  /** Row-major cost of walking from each cell to the nearest goal; Infinity for walls and cells with no route. */
  costs: Float64Array;
  /** The next cell of a cheapest route; null on a goal, on a wall or with no route. */
  next(cell: CellInput): Cell | null;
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
