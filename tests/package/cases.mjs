import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { assertRefused, mazewalk, pairs } from "./installed.mjs";

const { Maze, solve } = mazewalk;
const fixture = (file) => JSON.parse(readFileSync(new URL(`../fixtures/${file}`, import.meta.url), "utf8"));
const cases = [...fixture("cases.json"), ...fixture("conventions.json").onMazes];

function assertUnbroken({ cells, steps }, grid, start) {
  assert.deepEqual(pairs(cells)[0], start);
  assert.equal(steps, cells.length - 1);
  cells.slice(1).forEach(({ row, col }, at) => {
    assert.notEqual(grid[row][col], "#");
    assert.equal(Math.max(Math.abs(row - cells[at].row), Math.abs(col - cells[at].col)), 1);
  });
}

describe("worked cases", () => {
  for (const { name, grid, start, mode, options, expect } of cases) {
    test(name, () => {
      if (expect.error) return assertRefused(() => solve(grid, start, mode, options), expect.error);
      const solution = solve(grid, start, mode, options);
      const maze = new Maze(grid);
      const actual = {
        costs: () => solution.paths.map(({ cost }) => Number(cost.toFixed(6))),
        cells: () => solution.paths.map(({ cells }) => pairs(cells)),
        order: () => pairs(solution.order),
        optimal: () => solution.optimal,
        count: () => String(maze.count(start, mode, options)),
      };
      for (const [key, value] of Object.entries(expect)) assert.deepEqual(actual[key](), value, key);
      for (const path of solution.paths) assertUnbroken(path, grid, start);
      assert.deepEqual(maze.solve(start, mode, options), solution);
      assert.deepEqual(JSON.parse(JSON.stringify(solution)), solution);
    });
  }
});
