// The map, and what everything on it shares. Positions are in cells, so (0.5, 0.5) is the middle of the first.
import { type Cell, Maze } from "mazewalk";

export interface Point {
  x: number;
  y: number;
}

/** The bottom half is this turned about the middle. A door of one cell is too narrow for the tank. */
const TOP_HALF = [
  "............#.....................#...............",
  "............#.....................#...............",
  "............#......##.............................",
  "....##.............##.......##....#......###......",
  "....##......#...............##....#........#......",
  "............#.....................#........#......",
  "............#.....................#...............",
  "#####...#####.....................####.####...####",
  "..................................................",
  "..................................................",
  "...................#####.######...................",
  "......##...........#..........#.........#.........",
  "......##.....#.....#..........#.........#.........",
  ".............#.....#..........#.........#....##...",
  ".............#................#..............##...",
];
const MAP = [...TOP_HALF, ...TOP_HALF.map((row) => [...row].reverse().join("")).reverse()];
export const ROWS = MAP.length;
export const COLS = 50;

export const diagonal = "no-corner-cutting";

export const indexOf = ({ row, col }: Cell) => row * COLS + col;
export const isSame = (one: Cell, other: Cell) => one.row === other.row && one.col === other.col;
export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
export const anyOf = <T>(items: readonly T[]) => items[Math.floor(Math.random() * items.length)] as T;

/** Moves `walker` up to `stride` towards `aim`, and returns the part of the stride that is left. */
export function walk(walker: Point, aim: Point, stride: number): number {
  const gap = distance(walker, aim);
  const share = stride < gap ? stride / gap : 1;
  walker.x += (aim.x - walker.x) * share;
  walker.y += (aim.y - walker.y) * share;
  return Math.max(stride - gap, 0);
}

export class Arena {
  readonly maze = new Maze(MAP);
  readonly cells: Cell[] = Array.from({ length: ROWS * COLS }, (_, at) => ({
    row: Math.floor(at / COLS),
    col: at % COLS,
  }));
  readonly rock = this.cells.filter((cell) => this.maze.isWall(cell));
  /** Milliseconds spent in {@link timed} since the page last read it. */
  pathTime = 0;

  /** Every search goes through this, so that the page can show what paths cost. */
  timed<T>(search: (maze: Maze) => T): T {
    const began = performance.now();
    const answer = search(this.maze);
    this.pathTime += performance.now() - began;
    return answer;
  }
}
