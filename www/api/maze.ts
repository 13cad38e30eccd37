import { checkSize, MazeHandle } from "#wasm";
import { isInteger, readCell, readFlag, readOptions, readWord, refuse } from "./check.ts";
import { MazeError } from "./error.ts";
import { readGrid, readImage, readNumbers, refuseGrid } from "./grid.ts";
import { guard } from "./guard.ts";
import { ask, readQuestion, SOLVE_OPTIONS } from "./question.ts";
import type {
  Cell,
  CellInput,
  GridInput,
  Mode,
  ReadOptions,
  Solution,
  SolveOptions,
  WorldFrame,
} from "./types.ts";
import { toBigInt } from "./values.ts";
import { readFrame, readPoint } from "./world.ts";

const ONE_SHOT_OPTIONS = [...SOLVE_OPTIONS, "numbers"];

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
    this.#live = guard(() => {
      if (typeof grid === "number") refuseGrid(grid);
      const numbers = readNumbers(readOptions(options, ["numbers"]));
      return grid instanceof MazeHandle ? grid : (handleOf(grid)?.copy() ?? readGrid(grid, numbers));
    });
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
    return Maze.#around(() => readImage(image));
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
    return Maze.#around(() => {
      const given = readOptions(options, ["rows", "cols", "seed", "loops"]);
      const { rows, cols, seed = Math.floor(Math.random() * 2 ** 53), loops = 0 } = given;
      if (!isInteger(rows, 1)) refuse("invalid-option", "rows", "a positive integer", rows);
      if (!isInteger(cols, 1)) refuse("invalid-option", "cols", "a positive integer", cols);
      if (!isInteger(seed, 0, Number.MAX_SAFE_INTEGER)) {
        refuse("invalid-option", "seed", "an integer from 0 to 2⁵³ − 1", seed);
      }
      if (typeof loops !== "number") refuse("invalid-option", "loops", "a number from 0 to 1", loops);
      checkSize(rows, cols);
      return MazeHandle.generate(readWord(kind, "The kind of maze"), rows, cols, seed, loops);
    });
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
    return guard(() => this.#handle.start()[0] ?? null);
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
    return guard(() => {
      const { row, col } = readCell(cell);
      return this.#handle.isWall(row, col);
    });
  }

  /** Builds or removes a wall, in constant time. */
  setWall(cell: CellInput, wall: boolean): void {
    guard(() => {
      const { row, col } = readCell(cell);
      this.#handle.setWall(row, col, readFlag(wall, "wall"));
    });
  }

  /** What entering a cell costs. A cell keeps its cost while it is a wall. */
  costAt(cell: CellInput): number {
    return guard(() => {
      const { row, col } = readCell(cell);
      return this.#handle.costAt(row, col);
    });
  }

  /** Sets what entering a cell costs: an integer from 1 to 65535. */
  setCost(cell: CellInput, cost: number): void {
    guard(() => {
      const { row, col } = readCell(cell);
      if (!isInteger(cost, 1, 65535)) refuse("invalid-option", "A cost", "an integer from 1 to 65535", cost);
      this.#handle.setCost(row, col, cost);
    });
  }

  /**
   * The cell under a world position (x grows with col, y with row), or null outside the grid. Check for null
   * before passing it to `solve`, where a null start means the marked one.
   */
  cellAt(point: { x: number; y: number }, frame?: WorldFrame): Cell | null {
    return guard(() => {
      const { x, y } = readPoint(point, "point", "invalid-cell");
      const { origin, cellSize } = readFrame(frame);
      // Adding 0 turns -0 into 0.
      const row = Math.floor((y - origin.y) / cellSize) + 0;
      const col = Math.floor((x - origin.x) / cellSize) + 0;
      const { rows, cols } = this;
      return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : null;
    });
  }

  /** The world position of the middle of a cell. */
  centerOf(cell: CellInput, frame?: WorldFrame): { x: number; y: number } {
    return guard(() => {
      const { row, col } = readCell(cell);
      const { origin, cellSize } = readFrame(frame);
      this.#handle.checkInside(row, col);
      return { x: origin.x + (col + 0.5) * cellSize, y: origin.y + (row + 0.5) * cellSize };
    });
  }

  /** As {@link solve}, without reading the grid again. */
  solve(start: CellInput | null, mode: Mode, options?: SolveOptions): Solution {
    return guard(() => {
      const question = readQuestion(start, mode, readOptions(options, SOLVE_OPTIONS));
      const handle = this.#handle;
      return ask(question, (parsed) => handle.solve(parsed));
    });
  }

  /** Exactly how many paths that mode has, without listing them. */
  count(start: CellInput | null, mode: Mode, options?: SolveOptions): bigint {
    return guard(() => {
      const question = readQuestion(start, mode, readOptions(options, SOLVE_OPTIONS));
      const handle = this.#handle;
      return toBigInt(ask(question, (parsed) => handle.count(parsed)));
    });
  }

  /** Row-major cost from `start` to every cell; Infinity for walls and unreachable cells. */
  distances(start: CellInput | null, options?: SolveOptions): Float64Array {
    return guard(() => {
      const question = readQuestion(start, "shortest", readOptions(options, SOLVE_OPTIONS));
      const distances = new Float64Array(this.rows * this.cols);
      ask(question, (parsed) => this.#handle.distances(parsed, distances));
      return distances;
    });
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
): Solution {
  return guard(() => {
    const given = readOptions(options, ONE_SHOT_OPTIONS);
    const question = readQuestion(start, mode, given);
    const numbers = readNumbers(given);
    const kept = handleOf(grid);
    const handle = kept ?? readGrid(grid, numbers);
    try {
      return ask(question, (parsed) => handle.solve(parsed));
    } finally {
      if (!kept) handle.free();
    }
  });
}
