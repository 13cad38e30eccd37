// A lesson's figures, ready to be put to the solver.
import { Maze } from "../../pkg/index.js";
import { readFence } from "../../www/lessons/build/course.mjs";
import { GraphFigure, isGraph } from "./graph-figure.mjs";

export const fences = ({ tokens }, ...languages) =>
  tokens.filter(({ type, lang }) => type === "code" && languages.includes(lang));

export const figuresOf = (lesson) =>
  fences(lesson, "maze").map(({ text }) => (isGraph(text) ? new GraphFigure(text) : new Figure(text)));

export const isSameCell = (one, other) => one.row === other.row && one.col === other.col;

/** An empty room, with the start and the goal in opposite corners. */
export const room = (rows, cols) => new Figure(`S${`${".".repeat(cols)}\n`.repeat(rows).slice(1, -2)}G`);

export class Figure {
  constructor(scene) {
    const { keys, rows } = readFence(scene);
    this.keys = keys;
    this.grid = rows;
    this.maze = new Maze(rows);
    this.size = [this.maze.rows, this.maze.cols];
    this.area = this.maze.rows * this.maze.cols;
    this.start = this.maze.start;
    this.goal = this.maze.goals[0];
    this.mode = keys.mode ?? (this.goal ? "shortest" : "all-exits");
    this.options = {
      algorithm: keys.algorithm ?? keys.compare?.split(" ")[0] ?? "bfs",
      diagonal: keys.diagonal,
      moveCost: keys["move-cost"],
      tieBreak: keys["tie-break"],
    };
  }

  /** The solution under the figure's own settings, or with some changed, and its first path's fields. */
  solve(changes = {}) {
    const solution = this.maze.solve(null, this.mode, { ...this.options, recordOrder: true, ...changes });
    return { ...solution, ...solution.paths[0], ...solution.stats };
  }

  /** One solution for each algorithm that is compared. */
  get lanes() {
    return this.keys.compare.split(" ").map((algorithm) => this.solve({ algorithm }));
  }

  count(mode = this.mode) {
    return Number(this.maze.count(null, mode));
  }

  /** The cheapest cost from the start. */
  g(cell) {
    return this.solve({ algorithm: "auto", goals: [cell] }).cost;
  }

  /** The cheapest cost to the goal, were there no walls. */
  h(cell) {
    const bare = new Maze(this.grid.map((row) => row.replaceAll("#", ".")));
    return bare.solve(cell, "shortest", { ...this.options, algorithm: "auto" }).paths[0].cost;
  }

  /** With no diagonals and no costs: the cells found but not taken when the search ends, and the f that each shows. */
  get waiting() {
    const taken = this.solve().order;
    const cells = this.grid.flatMap((line, row) => [...line].map((_, col) => ({ row, col })));
    const isNew = (cell) => !this.maze.isWall(cell) && !taken.some((other) => isSameCell(cell, other));
    return cells.filter(isNew).flatMap((cell) => {
      const isBeside = ({ row, col }) => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1;
      // The goal is taken last, and never expanded.
      const costs = taken
        .slice(0, -1)
        .filter(isBeside)
        .map((parent) => this.g(parent) + 1);
      return costs.length > 0 ? [{ cell, f: Math.min(...costs) + this.h(cell) }] : [];
    });
  }

  /** What a straight and a diagonal move cost. */
  get moveCosts() {
    const { diagonal, moveCost } = this.options;
    return [room(1, 2), room(2, 2)].map((one) => one.solve({ diagonal, moveCost, algorithm: "auto" }).cost);
  }
}
