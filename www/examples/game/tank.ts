// A unit of 2×2 cells, which shoots what it can see.
import type { Cell, Route } from "mazewalk";
import { type Arena, diagonal, distance, type Point, walk } from "./arena.ts";

const MOVEMENT = { diagonal, size: 2 } as const;
/** Cells a second. */
const SPEED = 3.5;
const GUN_REACH = 11;
const AIMING_SECONDS = 1;

/** The middle of a tank whose top left cell this is. */
export const middleOf = ({ row, col }: Cell): Point => ({ x: col + 1, y: row + 1 });

export class Tank {
  /** Its top left cell, where it is or is driving to. */
  cell: Cell = { row: 1, col: 23 };
  readonly position = middleOf(this.cell);
  route: Route | null = null;
  /** From 0 to 1, at which it fires. */
  aim = 0;
  readonly #arena: Arena;

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  get cells(): Cell[] {
    return [0, 1].flatMap((down) =>
      [0, 1].map((right) => ({ row: this.cell.row + down, col: this.cell.col + right })),
    );
  }

  /** Where it can be in two seconds. */
  range(): Cell[] {
    return this.#arena.timed((maze) => maze.reachable(this.cell, 2 * SPEED, MOVEMENT));
  }

  /** `closest` takes it as near as it can get, when its prey is somewhere too narrow. */
  plan(prey: Cell, avoid: Cell[]): void {
    this.route = this.#arena.timed((maze) =>
      maze.route(this.cell, prey, { ...MOVEMENT, avoid, closest: true }),
    );
  }

  /** Returns whether it fired. */
  advance(prey: Cell, seconds: number): boolean {
    const isNear = distance(this.position, this.#arena.maze.centerOf(prey)) < GUN_REACH;
    const sees =
      isNear && this.#arena.timed((maze) => this.cells.every((cell) => maze.lineOfSight(cell, prey)));
    this.aim = sees ? this.aim + seconds / AIMING_SECONDS : 0;

    const turn = this.route?.waypoints[1];
    if (walk(this.position, middleOf(this.cell), SPEED * seconds) > 0 && turn && !sees) {
      const { row, col } = this.cell;
      this.cell = { row: row + Math.sign(turn.row - row), col: col + Math.sign(turn.col - col) };
    }
    if (this.aim < 1) return false;
    this.aim = 0;
    return true;
  }
}
