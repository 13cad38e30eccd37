import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertRefused, mazewalk } from "./installed.mjs";

const { Maze } = mazewalk;
const generate = (kind, loops) => Maze.generate(kind, { rows: 101, cols: 131, seed: 3, loops });
const expanded = (maze, options) => maze.solve(null, "shortest", options).stats.expanded;

/** Walks a route cell by cell, and returns its cost under √2 diagonals. */
function walk(maze, [first, ...turns]) {
  let [{ row, col }, cost] = [first, 0];
  for (const turn of turns) {
    const [down, right] = [Math.sign(turn.row - row), Math.sign(turn.col - col)];
    while (row !== turn.row || col !== turn.col) {
      [row, col] = [row + down, col + right];
      assert.equal(maze.isWall([row, col]), false);
      cost += Math.hypot(down, right) * maze.costAt([row, col]);
    }
  }
  return cost;
}

describe("prepare", () => {
  for (const [kind, loops, diagonal] of [
    ["kruskal", 0.1, "never"],
    ["division", 0.05, "no-corner-cutting"],
    ["backtracker", 0.05, "always"],
    ["terrain", 0, "no-corner-cutting"],
  ]) {
    test(`on ${kind}, ${diagonal}, routes take less search and cost what Dijkstra's algorithm finds`, () => {
      const maze = generate(kind, loops);
      const [before, costs] = [expanded(maze, { diagonal }), maze.distances(null, { diagonal })];
      assert.equal(maze.prepare({ diagonal }), true);
      assert.ok(expanded(maze, { diagonal }) < before / 2);
      for (let index = 0; index < costs.length; index += 97) {
        const to = { row: Math.floor(index / maze.cols), col: index % maze.cols };
        const route = maze.route(maze.start, to, { diagonal });
        assert.equal(route?.cost ?? Number.POSITIVE_INFINITY, costs[index]);
        if (!route) continue;
        assert.deepEqual([route.waypoints[0], route.waypoints.at(-1)], [maze.start, to]);
        assert.ok(Math.abs(walk(maze, route.waypoints) - route.cost) < 1e-9);
      }
    });
  }

  test("another movement, another unit and a named algorithm answer as they did", () => {
    const [maze, plain] = [generate("kruskal", 0.3), generate("kruskal", 0.3)];
    assert.equal(maze.prepare(), true);
    const avoid = [plain.solve(null, "shortest").paths[0].cells[60]];
    for (const options of [
      { diagonal: "always" },
      { avoid },
      { algorithm: "astar" },
      { recordOrder: true },
    ]) {
      assert.deepEqual(maze.solve(null, "shortest", options), plain.solve(null, "shortest", options));
    }
  });

  test("an edit discards it", () => {
    const edits = [(maze, cell) => maze.setWall(cell, true), (maze, cell) => maze.setCost(cell, 900)];
    for (const edit of edits) {
      const [maze, plain] = [generate("kruskal", 0.3), generate("kruskal", 0.3)];
      assert.equal(maze.prepare(), true);
      const cell = maze.solve(null, "shortest").paths[0].cells[60];
      for (const each of [maze, plain]) edit(each, cell);
      assert.deepEqual(maze.solve(null, "shortest"), plain.solve(null, "shortest"));
    }
  });

  test("it is false where nothing would help, and refuses an option that it does not take", () => {
    assert.deepEqual([new Maze("S.G").prepare(), new Maze(["##", "##"]).prepare()], [false, false]);
    assertRefused(() => new Maze("S.G").prepare({ size: 2 }), "invalid-option", /size/);
  });
});
