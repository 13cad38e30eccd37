// The game's rules.
import type { Cell, Field } from "mazewalk";
import { Arena, anyOf, diagonal, distance, isSame, type Point } from "./arena.ts";
import { Runner } from "./runner.ts";
import { Swarm } from "./swarm.ts";
import { Tank } from "./tank.ts";

export const ROUND_SECONDS = 60;
export const WALL_SECONDS = 6;
export const FLASH_SECONDS = 0.7;
const MOST_WALLS = 30;
const GEMS = 4;
/** Out of a health of 100. */
const BITE_A_SECOND = 6;
const MOST_BITERS = 4;
const SHELL = 20;
const GEM_HEALS = 8;

/** Something that happened, for the picture to show. */
export type Flash = { at: number } & (
  | { kind: "blast"; from: Point; cells: Cell[]; victims: Point[] }
  | { kind: "shell"; from: Point; to: Point }
);

export class Chase {
  readonly arena = new Arena();
  readonly runner = new Runner(this.arena);
  readonly tank = new Tank(this.arena);
  readonly swarm: Swarm;
  readonly gems: Cell[] = [];
  /** Those that the player drew, oldest first. */
  readonly walls: { cell: Cell; at: number }[] = [];
  flashes: Flash[] = [];
  /** Whose range is shown. */
  selected: Runner | Tank = this.runner;
  range: Cell[] = [];
  time = 0;
  health = 100;
  score = 0;
  isBitten = false;
  #field: Field;

  constructor() {
    this.#field = this.#fieldToRunner();
    this.swarm = new Swarm(this.arena, this.#field);
    while (this.gems.length < GEMS) this.gems.push(this.#placeForGem());
  }

  get isOver(): boolean {
    return this.health <= 0 || this.time >= ROUND_SECONDS;
  }

  /** A click on the tank selects it. Any other sends the runner there. */
  click(cell: Cell): void {
    const isOnTank = distance(this.arena.maze.centerOf(cell), this.tank.position) < 1.5;
    this.selected = isOnTank && this.selected !== this.tank ? this.tank : this.runner;
    if (!isOnTank) this.runner.runTo(cell, this.tank.cells);
  }

  /** It crumbles in time, or sooner if too many more are built. Any of the swarm under it are crushed. */
  buildWall(cell: Cell): void {
    const { maze } = this.arena;
    const isTaken = [this.runner.cell, ...this.tank.cells, ...this.gems].some((other) => isSame(cell, other));
    if (isTaken || maze.isWall(cell)) return;
    maze.setWall(cell, true);
    this.walls.push({ cell, at: this.time });
    this.#crumble();
    this.swarm.clear([cell], this.#field);
    const goal = this.runner.waypoints.at(-1);
    if (goal) this.runner.runTo(goal, this.tank.cells);
  }

  /** Every search is made afresh in every frame, so nothing has to notice that a wall has changed. */
  plan(): void {
    this.#field = this.#fieldToRunner();
    this.tank.plan(this.runner.cell, this.gems);
    this.range = this.selected.range();
  }

  /** Follows the last {@link plan}. */
  advance(seconds: number): void {
    const { runner, tank, swarm } = this;
    this.time += seconds;
    this.flashes = this.flashes.filter(({ at }) => this.time - at < FLASH_SECONDS);
    this.#crumble();
    runner.advance(seconds);
    swarm.advance(this.#field, seconds);
    if (tank.advance(runner.cell, seconds)) {
      this.health -= SHELL;
      this.flashes.push({
        kind: "shell",
        at: this.time,
        from: { ...tank.position },
        to: { ...runner.position },
      });
    }
    const bites = swarm.biters.filter((biter) => distance(biter, runner.position) < 0.7).length;
    this.isBitten = bites > 0;
    this.health -= Math.min(bites, MOST_BITERS) * BITE_A_SECOND * seconds;
    const gem = this.gems.findIndex(
      (cell) => distance(this.arena.maze.centerOf(cell), runner.position) < 1.1,
    );
    if (gem >= 0) this.#take(gem);
  }

  #take(gem: number): void {
    const cells = this.runner.range();
    const victims = this.swarm.clear(cells, this.#field);
    this.score += victims.length;
    this.health = Math.min(this.health + GEM_HEALS, 100);
    this.gems[gem] = this.#placeForGem();
    this.flashes.push({ kind: "blast", at: this.time, from: { ...this.runner.position }, cells, victims });
  }

  /** One search for the whole swarm, which flows round the tank. A goal may not be among the cells to avoid. */
  #fieldToRunner(): Field {
    const goal = this.runner.cell;
    const avoid = this.tank.cells.filter((cell) => !isSame(cell, goal));
    return this.arena.timed((maze) => maze.field([goal], { diagonal, avoid }));
  }

  #crumble(): void {
    const { walls } = this;
    while (walls[0] && (walls.length > MOST_WALLS || this.time - walls[0].at > WALL_SECONDS)) {
      this.arena.maze.setWall(walls[0].cell, false);
      walls.shift();
    }
  }

  /** Away from the runner and from the other gems. */
  #placeForGem(): Cell {
    const { maze, cells } = this.arena;
    const others = [this.runner.cell, ...this.gems];
    const isApart = (cell: Cell) =>
      others.every(({ row, col }) => Math.hypot(cell.row - row, cell.col - col) > 9);
    return anyOf(cells.filter((cell) => isApart(cell) && !maze.isWall(cell)));
  }
}
