// The calls for games, at the boundary. crates/grid/tests/game checks their answers against an oracle.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertRefused, contentOf, mazewalk, pairs } from "./installed.mjs";

const { Maze, solve } = mazewalk;

/** A narrow door at (0,2), and a wide one below. */
const DOORS = [".....", "..#..", "..#..", ".....", "....."];

describe("games", () => {
  test("a route to where it starts has one waypoint", () => {
    for (const options of [{}, { anyAngle: true }, { closest: true }, { avoid: [[1, 1]] }]) {
      const route = new Maze(DOORS).route([1, 1], { row: 1, col: 1 }, options);
      assert.deepEqual(route, { waypoints: [{ row: 1, col: 1 }], cost: 0, arrived: true });
    }
  });

  test("solve, count and distances take avoid and size, and leave the maze as it was", () => {
    const maze = new Maze(DOORS);
    const before = contentOf(maze);
    const goals = [[0, 3]];
    const costs = (options) => [
      solve(DOORS, [0, 0], "shortest", { goals, ...options }).paths[0].cost,
      maze.solve([0, 0], "shortest", { goals, ...options }).paths[0].cost,
      maze.distances([0, 0], options)[3],
    ];
    assert.deepEqual(costs({ size: 2 }), [9, 9, 9]);
    assert.deepEqual(costs({ avoid: [[0, 2]] }), [9, 9, 9]);
    assert.deepEqual(costs({ avoid: [[0, 0]] }), [3, 3, 3]);
    assert.equal(maze.count([0, 0], "all-paths", { goals, size: 2 }), 1n);
    assertRefused(
      () => maze.solve([0, 0], "all-exits", { avoid: [[0, 1]], algorithm: "jps" }),
      "unsupported",
    );
    assert.deepEqual(contentOf(maze), before);
  });

  test("a field outlives edits, changes to its costs, and its maze", () => {
    const maze = new Maze(["..9.", "####"]);
    const field = maze.field([[0, 3]]);
    maze.setWall([0, 1], true);
    maze.dispose();
    assert.deepEqual([...field.costs.subarray(0, 5)], [11, 10, 1, 0, Infinity]);
    field.costs.fill(0);
    assert.deepEqual(
      [
        [0, 0],
        [0, 3],
        [1, 0],
      ].map(field.next),
      [{ row: 0, col: 1 }, null, null],
    );
  });

  test("a getter among the arguments may use the maze", () => {
    const maze = new Maze(DOORS);
    const options = {
      get avoid() {
        return maze.route([0, 2], [0, 2]).waypoints;
      },
    };
    assert.equal(maze.route([0, 0], [0, 3], options).cost, 9);
  });

  test("a null cell, or one off the map, is refused everywhere", () => {
    const maze = new Maze(DOORS);
    const here = [0, 0];
    for (const cell of [null, undefined, [5, 0], [-1, 0], { x: 0, y: 0 }]) {
      for (const call of [
        () => maze.route(cell, here),
        () => maze.route(here, cell, { closest: true }),
        () => maze.route(here, here, { avoid: [cell] }),
        () => maze.reachable(cell, 1),
        () => maze.field([cell]),
        () => maze.field([here]).next(cell),
        () => maze.lineOfSight(cell, here),
        () => maze.lineOfSight(here, cell),
      ]) {
        assertRefused(call, "invalid-cell");
      }
    }
  });

  test("a refusal names its cause", () => {
    const maze = new Maze(DOORS);
    const route = (options) => () => maze.route([0, 1], [4, 4], options);
    assertRefused(() => maze.route([1, 2], [0, 0]), "invalid-cell", /start \(1,2\) is on a wall/);
    assertRefused(route({ size: 2 }), "invalid-cell", /no room for a unit of size 2/);
    assertRefused(route({ size: 1e12 }), "invalid-cell", /no room/);
    assertRefused(route({ size: 0 }), "invalid-option", /size must be a positive integer/);
    assertRefused(route({ algorithm: "astar" }), "invalid-option", /Unknown option/);
    assertRefused(route({ anyAngle: true, diagonal: "always" }), "unsupported", /diagonal/);
    assertRefused(route({ anyAngle: true, moveCost: "sqrt2" }), "unsupported", /moveCost/);
    assertRefused(() => new Maze([".5#"]).route([0, 0], [0, 2], { anyAngle: true }), "unsupported", /cost/);
    assertRefused(() => maze.field([]), "invalid-option", /empty/);
    assertRefused(() => maze.field([0, 0]), "invalid-cell", /list of cells/);
    assertRefused(() => maze.field([[0, 0]], { avoid: [[0, 0]] }), "invalid-cell", /cell to avoid/);
    for (const maxCost of [-1, Number.NaN, "3", undefined]) {
      assertRefused(() => maze.reachable([0, 0], maxCost), "invalid-option", /maxCost/);
    }
  });

  test("more sizes than are kept, and sizes too large to follow an edit, stay right", () => {
    const maze = new Maze({ rows: 12, cols: 12, walls: new Uint8Array(144) });
    const places = (size) => maze.reachable([0, 0], Infinity, { size }).length;
    for (const wall of [false, true, false]) {
      maze.setWall([11, 11], wall);
      for (const size of [11, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
        assert.equal(places(size), (13 - size) ** 2 - wall);
    }
  });

  test("rows of tile ids are read through tiles, and as costs only with a note", () => {
    const tiles = { "-1": 1, 12: "wall", 70000: 3 };
    const flipped = 2 ** 31 + 12;
    assert.equal(String(new Maze([[-1, 12, flipped, 70000]], { tiles })), ".##3");
    assertRefused(() => new Maze([[-1, 0.5]], { tiles }), "invalid-grid", /\(0,1\)/);
    assert.match(new Maze([[7, 12]]).notes.join(), /cost.*tiles/);
    assert.deepEqual(new Maze([[7, 12]], { numbers: "costs" }).notes, []);
    assert.deepEqual(pairs(new Maze([[-1, 7]], { tiles: { "-1": 1, 7: "goal" } }).goals), [[0, 1]]);
  });
});
