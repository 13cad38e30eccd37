// The game's rules, and all of its use of mazewalk. Positions are in world units, not cells or pixels.
import { type Cell, Maze, type Solution, type SolveOptions } from "mazewalk";

export interface Point {
  x: number;
  y: number;
}

const ROWS = 24;
const COLS = 40;
const CELL_SIZE = 2;
export const WORLD = { width: COLS * CELL_SIZE, height: ROWS * CELL_SIZE };
/** The world's origin is in the middle of the map. */
export const FRAME = { origin: { x: -WORLD.width / 2, y: -WORLD.height / 2 }, cellSize: CELL_SIZE };

/** World units a second. */
const SEEKER_SPEED = 13;
const TARGET_SPEED = 10;

const MOVES: SolveOptions = { algorithm: "astar", diagonal: "no-corner-cutting", moveCost: "10-14" };

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

export class Chase {
  readonly maze: Maze;
  readonly seeker: Point;
  target: Point;
  catches = 0;
  /** Where the target is running to. */
  #refuge: Cell;

  constructor(seed?: number) {
    this.maze = Maze.generate("caves", { rows: ROWS, cols: COLS, seed });
    this.#refuge = this.maze.goals[0] as Cell;
    this.seeker = this.maze.centerOf(this.maze.start as Cell, FRAME);
    this.target = this.maze.centerOf(this.#refuge, FRAME);
  }

  /** The seeker's way to the target or, when that is walled off, as near as it can get. */
  plan(): Solution {
    const options = { ...MOVES, goals: [this.#cellOf(this.target)], closest: true, recordOrder: true };
    return this.maze.solve(this.#cellOf(this.seeker), "shortest", options);
  }

  advance({ paths, closest }: Solution, seconds: number): void {
    this.#walk(this.seeker, (paths[0] ?? closest)?.cells, SEEKER_SPEED * seconds);
    this.#walk(this.target, this.#escapeRoute(), TARGET_SPEED * seconds);
    if (paths[0] && paths[0].steps <= 1 && distance(this.seeker, this.target) < CELL_SIZE) {
      this.catches++;
      this.target = this.maze.centerOf(this.#somewhereFar(this.seeker), FRAME);
    }
  }

  /** Builds or removes a wall, except under someone's feet. */
  setWall(cell: Cell, wall: boolean): void {
    const occupied = [this.seeker, this.target].map((point) => this.#cellOf(point));
    if (!occupied.some(({ row, col }) => row === cell.row && col === cell.col)) this.maze.setWall(cell, wall);
  }

  cells(): Cell[] {
    return Array.from({ length: ROWS * COLS }, (_, at) => ({ row: Math.floor(at / COLS), col: at % COLS }));
  }

  /** Walkers only ever head for the middle of a cell, so they never leave the map. */
  #cellOf(walker: Point): Cell {
    return this.maze.cellAt(walker, FRAME) as Cell;
  }

  #walk(walker: Point, route: Cell[] | undefined, stride: number): void {
    const next = route?.[1] ?? route?.[0];
    if (!next) return;
    const aim = this.maze.centerOf(next, FRAME);
    const share = stride < distance(walker, aim) ? stride / distance(walker, aim) : 1;
    walker.x += (aim.x - walker.x) * share;
    walker.y += (aim.y - walker.y) * share;
  }

  #escapeRoute(): Cell[] | undefined {
    if (!this.maze.isWall(this.#refuge)) {
      const options = { ...MOVES, goals: [this.#refuge] };
      const [route] = this.maze.solve(this.#cellOf(this.target), "shortest", options).paths;
      if (route?.steps) return route.cells;
    }
    this.#refuge = this.#somewhereFar(this.target);
  }

  /** A random cell among the further half of those that can be reached. */
  #somewhereFar(from: Point): Cell {
    const distances = this.maze.distances(this.#cellOf(from), MOVES);
    const furthest = Math.max(...distances.filter(Number.isFinite));
    const isFar = (cost = 0) => Number.isFinite(cost) && cost >= furthest / 2;
    const far = this.cells().filter((_, at) => isFar(distances[at]));
    return far[Math.floor(Math.random() * far.length)] as Cell;
  }
}
