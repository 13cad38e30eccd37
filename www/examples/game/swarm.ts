// Hundreds of units that follow one field.
import type { Cell, Field } from "mazewalk";
import { type Arena, anyOf, COLS, diagonal, indexOf, type Point, ROWS, walk } from "./arena.ts";

export const SWARM_SIZE = 500;
const MOST_IN_A_CELL = 3;
/** How long a unit that is hemmed in waits before it looks again. */
const PATIENCE_SECONDS = 0.25;

export interface Biter extends Point {
  /** Where it is, or is stepping to. */
  cell: Cell;
  aim: Point;
  /** Cells a second. */
  speed: number;
  wait: number;
}

export class Swarm {
  readonly biters: Biter[];
  readonly #arena: Arena;
  /** How many units each cell holds. */
  readonly #crowd = new Uint16Array(ROWS * COLS);

  constructor(arena: Arena, field: Field) {
    this.#arena = arena;
    const nests = this.#nests(field);
    this.biters = Array.from({ length: SWARM_SIZE }, () => this.#hatch(nests));
  }

  advance(field: Field, seconds: number): void {
    const ready = this.biters.filter((biter) => {
      biter.wait -= seconds;
      return walk(biter, biter.aim, biter.speed * seconds) > 0 && biter.wait <= 0;
    });
    this.#arena.timed(() => {
      for (const biter of ready) {
        const next = this.#nextCell(field, biter.cell);
        if (!next) {
          biter.wait = PATIENCE_SECONDS;
          continue;
        }
        this.#count(biter.cell, -1);
        Object.assign(biter, this.#enter(next));
      }
    });
  }

  /** Removes the units in `cells` and returns them. As many hatch far away. */
  clear(cells: Cell[], field: Field): Biter[] {
    const cleared = new Set(cells.map(indexOf));
    const victims = this.biters.filter(({ cell }) => cleared.has(indexOf(cell)));
    const nests = victims.length > 0 ? this.#nests(field) : [];
    for (const victim of victims) {
      this.#count(victim.cell, -1);
      this.biters[this.biters.indexOf(victim)] = this.#hatch(nests);
    }
    return victims;
  }

  /** The field's next cell or, when that is full, any other step that gets nearer. */
  #nextCell(field: Field, from: Cell): Cell | undefined {
    const hasRoom = (cell: Cell) => (this.#crowd[indexOf(cell)] as number) < MOST_IN_A_CELL;
    const costOf = (cell: Cell) => field.costs[indexOf(cell)] as number;
    const next = field.next(from);
    if (!next || hasRoom(next)) return next ?? undefined;
    const steps = this.#arena.maze.reachable(from, Math.SQRT2, { diagonal });
    return steps.find((cell) => hasRoom(cell) && costOf(cell) < costOf(from));
  }

  /** The open cells that are furthest from the field's goal. */
  #nests({ costs }: Field): Cell[] {
    const costOf = (cell: Cell) => Math.min(costs[indexOf(cell)] as number, Number.MAX_VALUE);
    const open = this.#arena.cells.filter((cell) => !this.#arena.maze.isWall(cell));
    return open.sort((one, other) => costOf(other) - costOf(one)).slice(0, SWARM_SIZE / 2);
  }

  #hatch(nests: Cell[]): Biter {
    const place = this.#enter(anyOf(nests));
    return { ...place, ...place.aim, speed: 2 + 2 * Math.random(), wait: 0 };
  }

  /** Each unit aims a little off the middle, so that a crowd does not look like one. */
  #enter(cell: Cell): { cell: Cell; aim: Point } {
    const offMiddle = () => 0.2 + 0.6 * Math.random();
    this.#count(cell, 1);
    return { cell, aim: { x: cell.col + offMiddle(), y: cell.row + offMiddle() } };
  }

  #count(cell: Cell, change: number): void {
    this.#crowd[indexOf(cell)] = (this.#crowd[indexOf(cell)] as number) + change;
  }
}
