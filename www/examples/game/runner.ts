// The player's unit, which runs in straight lines to wherever it is sent.
import type { Cell } from "mazewalk";
import { type Arena, diagonal, type Point, walk } from "./arena.ts";

/** Cells a second. */
const SPEED = 10;
const BLAST_RANGE = 6;

export class Runner {
  cell: Cell = { row: 14, col: 25 };
  readonly position: Point;
  /** The turns still to make, and the end. */
  waypoints: Cell[] = [];
  readonly #arena: Arena;

  constructor(arena: Arena) {
    this.#arena = arena;
    this.position = arena.maze.centerOf(this.cell);
  }

  /** What a blast here would clear. It spreads round walls, and not through them. */
  range(): Cell[] {
    return this.#arena.timed((maze) => maze.reachable(this.cell, BLAST_RANGE, { diagonal }));
  }

  /** With `closest`, a click on a wall or on the tank needs no special case. */
  runTo(goal: Cell, avoid: Cell[]): void {
    const route = this.#arena.timed((maze) =>
      maze.route(this.cell, goal, { anyAngle: true, closest: true, avoid }),
    );
    const waypoints = route?.waypoints ?? [];
    this.waypoints = waypoints.length > 1 ? waypoints.slice(1) : waypoints;
  }

  advance(seconds: number): void {
    const { maze } = this.#arena;
    let stride = SPEED * seconds;
    while (stride > 0 && this.waypoints[0]) {
      stride = walk(this.position, maze.centerOf(this.waypoints[0]), stride);
      if (stride > 0) this.waypoints.shift();
    }
    // A line that began off a cell's middle may graze a wall, and no search can start from one.
    const under = maze.cellAt(this.position);
    if (under && !maze.isWall(under)) this.cell = under;
  }
}
