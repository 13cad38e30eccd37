import { MazeHandle, solve as solveInWasm } from "#wasm";
import { MazeError } from "./error.ts";
import { fieldOf } from "./field.ts";
import { guard } from "./guard.ts";
import type {
  Cell,
  CellInput,
  Field,
  Mode,
  Movement,
  ReadOptions,
  Route,
  RouteOptions,
  Solution,
  SolveOptions,
  WorldFrame,
} from "./types.ts";

/**
 * A grid, which is never modified:
 * - maze text, or its lines: `#` wall, `.` open, `S` start, `G` goal, `2`-`9` the cost of entering a
 *   cell, and most other notations in use
 * - rows of numbers, booleans or single characters: 0 or `false` is open, 1 or `true` a wall. For rows of terrain
 *   costs, see {@link ReadOptions.numbers}.
 * - flat row-major arrays: `walls` of 0 and 1, and `costs` from 1 to 65535
 * - a Tiled map's JSON, as text or parsed. See {@link ReadOptions.tiles}.
 * - a {@link Maze}
 */
export type GridInput =
  | string
  | readonly string[]
  | readonly ArrayLike<number | boolean | string>[]
  | { rows: number; cols: number; walls: ArrayLike<number>; costs?: ArrayLike<number> }
  | { width: number; height: number; layers: readonly object[] }
  | Maze;

/** The wasm side of a Maze, or undefined for any other value. */
let handleOf: (value: unknown) => MazeHandle | undefined;

/**
 * A grid kept inside wasm, for many queries and edits. Queries never affect one another.
 *
 * @example
 * const maze = new Maze(["S..", ".#.", "..G"]);
 * maze.setWall([0, 1], true);
 * maze.solve(null, "shortest").paths[0].steps; // 4
 */
export class Maze {
  #live: MazeHandle | null;

  /** Reads a grid, or copies another Maze. An empty one is `{ rows, cols, walls: new Uint8Array(rows * cols) }`. */
  constructor(grid: GridInput, options?: ReadOptions) {
    this.#live = guard(() =>
      grid instanceof MazeHandle ? grid : (handleOf(grid)?.copy(options) ?? MazeHandle.read(grid, options)),
    );
  }

  static {
    Object.defineProperty(Maze, "name", { value: "Maze" });
    handleOf = (value) => (typeof value === "object" && value && #live in value ? value.#handle : undefined);
  }

  static #around(make: () => MazeHandle): Maze {
    return new Maze(guard(make) as unknown as GridInput);
  }

  /** Reads a picture of a maze from its RGBA pixels; an ImageData fits. */
  static fromImage(image: { width: number; height: number; data: ArrayLike<number> }): Maze {
    return Maze.#around(() => MazeHandle.fromImage(image));
  }

  /**
   * A new maze whose start and goal are connected. A `seed`, an integer from 0 to 2⁵³ − 1, gives the same maze
   * on every platform and in every release; without one the maze is random. `loops`, from 0 (the default) to 1,
   * is the share of removable walls knocked out.
   */
  static generate(
    kind: "backtracker" | "prim" | "kruskal" | "wilson" | "division" | "caves" | "scatter" | "terrain",
    options: { rows: number; cols: number; seed?: number; loops?: number },
  ): Maze {
    return Maze.#around(() => MazeHandle.generate(kind, options));
  }

  get #handle(): MazeHandle {
    if (this.#live) return this.#live;
    throw new MazeError("disposed", "This maze has been disposed of. Make a new one.");
  }

  /** The height. */
  get rows(): number {
    return guard(() => this.#handle.rows());
  }

  /** The width. */
  get cols(): number {
    return guard(() => this.#handle.cols());
  }

  /** As marked in the input. */
  get start(): Cell | null {
    return guard(() => this.#handle.start());
  }

  /** As marked in the input. */
  get goals(): Cell[] {
    return guard(() => this.#handle.goals());
  }

  /** What the reader assumed or skipped, one sentence each. */
  get notes(): string[] {
    return guard(() => this.#handle.notes());
  }

  /** Whether a cell is a wall. A cell outside the grid is an error. */
  isWall(cell: CellInput): boolean {
    return guard(() => this.#handle.isWall(cell));
  }

  /** Builds or removes a wall, in constant time. */
  setWall(cell: CellInput, wall: boolean): void {
    guard(() => this.#handle.setWall(cell, wall));
  }

  /** What entering a cell costs. A cell keeps its cost while it is a wall. */
  costAt(cell: CellInput): number {
    return guard(() => this.#handle.costAt(cell));
  }

  /** Sets what entering a cell costs: an integer from 1 to 65535. */
  setCost(cell: CellInput, cost: number): void {
    guard(() => this.#handle.setCost(cell, cost));
  }

  /**
   * The cell under a world position (x grows with col, y with row), or null outside the grid. Check for null
   * before passing it to `solve`, where a null start means the marked one.
   */
  cellAt(point: { x: number; y: number }, frame?: WorldFrame): Cell | null {
    return guard(() => this.#handle.cellAt(point, frame));
  }

  /** The world position of the middle of a cell. */
  centerOf(cell: CellInput, frame?: WorldFrame): { x: number; y: number } {
    return guard(() => this.#handle.centerOf(cell, frame));
  }

  /**
   * As {@link solve}, without reading the grid again. A null start is the marked one, so check what `cellAt`
   * returns before passing it on. {@link Maze.route} refuses null instead.
   */
  solve(
    start: CellInput | null,
    mode: Mode,
    options: SolveOptions & { algorithm: "iddfs" },
  ): Solution<"iddfs">;
  /**
   * As {@link solve}, without reading the grid again. A null start is the marked one, so check what `cellAt`
   * returns before passing it on. {@link Maze.route} refuses null instead.
   */
  solve(start: CellInput | null, mode: Mode, options?: SolveOptions): Solution;
  solve(start: CellInput | null, mode: Mode, options?: SolveOptions): Solution<string> {
    return guard(() => this.#handle.solve(start, mode, options));
  }

  /** Exactly how many paths that mode has, without listing them. */
  count(start: CellInput | null, mode: Mode, options?: SolveOptions): bigint {
    return guard(() => this.#handle.count(start, mode, options));
  }

  /** Row-major cost from `start` to every cell; Infinity for walls and unreachable cells. `goals` is ignored. */
  distances(start: CellInput | null, options?: SolveOptions): Float64Array {
    return guard(() => this.#handle.distances(start, options));
  }

  /**
   * A cheapest route, or null when there is none, as when `to` is a wall. A null cell is "invalid-cell".
   *
   * @example
   * const maze = new Maze(["..#.", "..#."]);
   * maze.route([0, 0], [0, 3]); // null
   * maze.route([0, 0], [0, 3], { closest: true })?.waypoints; // [{ row: 0, col: 0 }, { row: 0, col: 1 }]
   */
  route(from: CellInput, to: CellInput, options?: RouteOptions): Route | null {
    return guard(() => this.#handle.route(from, to, options));
  }

  /**
   * Spends bounded work now so that `route` and "auto" answer faster under this movement, at the same costs. Where
   * nothing would help it builds nothing and returns false. An edit discards what it built.
   */
  prepare(options?: Pick<Movement, "diagonal" | "moveCost">): boolean {
    return guard(() => this.#handle.prepare(options));
  }

  /** Every cell within `maxCost`, cheapest first, the start included. Its time follows the answer's size. */
  reachable(from: CellInput, maxCost: number, options?: Movement): (Cell & { cost: number })[] {
    return guard(() => this.#handle.reachable(from, maxCost, options));
  }

  /**
   * One search for any number of units: the way to the nearest goal from everywhere. Later edits do not change
   * it. As in `solve`, a goal on a wall is "invalid-cell".
   */
  field(goals: readonly CellInput[], options?: Movement): Field {
    return guard(() => fieldOf(this.#handle.field(goals, options), this.rows, this.cols));
  }

  /** Whether the line between the two centres touches no wall, not even at a corner. */
  lineOfSight(from: CellInput, to: CellInput): boolean {
    return guard(() => this.#handle.lineOfSight(from, to));
  }

  /**
   * Maze text: `#` wall, `.` open, `S` start, `G` goal, `2`-`9` cost. With a cost above 9, cells are separated by
   * commas. What symbols cannot say (a marker on a costly cell, a start that is a goal) goes in scene key lines,
   * which the constructor reads too. Any maze reads back equal.
   */
  toString(): string {
    return guard(() => this.#handle.text());
  }

  /** Frees the wasm memory now rather than at garbage collection. Safe to repeat. */
  dispose(): void {
    guard(() => {
      const handle = this.#live;
      this.#live = null;
      handle?.free();
    });
  }
}

/** By iterative deepening. */
export function solve(
  grid: GridInput,
  start: CellInput | null,
  mode: Mode,
  options: SolveOptions & ReadOptions & { algorithm: "iddfs" },
): Solution<"iddfs">;
/**
 * Finds paths through a grid. Having none is an answer (`paths` is empty), not an error.
 * For many queries on one grid, keep a {@link Maze}.
 *
 * @param start `null` means the marked start or, with none marked, the first open border cell in reading order.
 * @throws {MazeError} for bad input
 * @example
 * const grid = [[0, 1, 0], [0, 0, 0]];
 * solve(grid, [0, 0], "shortest", { goals: [[0, 2]] }).paths[0].steps; // 4
 */
export function solve(
  grid: GridInput,
  start: CellInput | null,
  mode: Mode,
  options?: SolveOptions & ReadOptions,
): Solution;
export function solve(
  grid: GridInput,
  start: CellInput | null,
  mode: Mode,
  options?: SolveOptions & ReadOptions,
): Solution<string> {
  return guard(
    () => handleOf(grid)?.solveAsGrid(start, mode, options) ?? solveInWasm(grid, start, mode, options),
  );
}
