import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { seeded } from "./consumer/random.mjs";
import { assertRefused, contentOf, mazewalk, openGrid, pairs } from "./installed.mjs";

const { Maze, solve } = mazewalk;
const KINDS = ["backtracker", "prim", "kruskal", "wilson", "division", "caves", "scatter", "terrain"];

describe("Maze", () => {
  test("edits change the next answer", () => {
    const maze = new Maze(["S.G", "..."]);
    const cost = () => maze.solve(null, "shortest").paths[0]?.cost;
    assert.equal(cost(), 2);
    maze.setCost([0, 1], 2);
    assert.equal(cost(), 3);
    maze.setWall({ row: 0, col: 1 }, true);
    assert.deepEqual([cost(), maze.isWall([0, 1]), maze.costAt([0, 1])], [4, true, 2]);
    maze.setWall([1, 1], true);
    assert.equal(cost(), undefined);
    maze.setWall([0, 1], false);
    assert.equal(cost(), 3);
  });

  test("a copy and a returned cell are their own", () => {
    const maze = new Maze("S.G");
    const copy = new Maze(maze);
    copy.setWall([0, 1], true);
    maze.start.col = 1;
    maze.goals.pop();
    assert.deepEqual([String(maze), String(copy)], ["S.G", "S#G"]);
  });

  test("after any edits it reads back equal from its text, and answers as a fresh one does", () => {
    const { below, pick } = seeded("edits");
    for (let round = 0; round < 200; round++) {
      const [rows, cols] = [1 + below(6), pick([1, 2, 3, 7, 64, 65])];
      const maze = below(2)
        ? new Maze(openGrid(rows, cols))
        : Maze.generate(pick(KINDS), { rows, cols, seed: round });
      const anyCell = () => [below(rows), below(cols)];
      const [start, goal] = [anyCell(), anyCell()];
      const ask = (grid) => solve(grid, start, "shortest", { goals: [goal], diagonal: "one-corner" });
      for (let edits = below(12); edits > 0; edits--) {
        if (below(2)) maze.setWall(anyCell(), below(3) > 0);
        else maze.setCost(anyCell(), pick([1, 2, 3, 9, 10, 65535]));
      }
      assert.deepEqual(contentOf(new Maze(String(maze))), contentOf(maze), String(maze));
      for (const cell of [start, goal]) maze.setWall(cell, false);
      assert.deepEqual(ask(maze), ask(contentOf(maze)));
    }
  });

  test("distances are row-major, and infinite where there is no way", () => {
    const maze = new Maze(["S3#.", "..#."]);
    const far = Number.POSITIVE_INFINITY;
    const straight = maze.distances(null);
    const diagonal = maze.distances([1, 0], { diagonal: "always", moveCost: "10-14" });
    assert.deepEqual(straight, Float64Array.of(0, 3, far, far, 1, 2, far, far));
    assert.deepEqual(diagonal, Float64Array.of(10, 40, far, far, 0, 10, far, far));
  });

  test("closest leads as near as it can, and only when asked and needed", () => {
    const maze = new Maze(["S.#G", "..#."]);
    const { paths, closest } = maze.solve(null, "shortest", { closest: true });
    assert.deepEqual([paths, pairs(closest.cells).flat(), closest.cost], [[], [0, 0, 0, 1], 1]);
    assert.ok(!("closest" in maze.solve(null, "shortest")));
    assert.ok(!("closest" in maze.solve(null, "shortest", { closest: true, goals: [[1, 1]] })));
  });

  test("counts are exact past 2^128", () => {
    const count = (side, mode, options) =>
      new Maze(openGrid(side, side)).count([0, 0], mode, { goals: [[side - 1, side - 1]], ...options });
    const factorial = (n) => (n ? n * factorial(n - 1n) : 1n);
    assert.equal(count(70, "all-shortest"), factorial(138n) / factorial(69n) ** 2n);
    // OEIS A007764 and A140518.
    assert.equal(count(7, "all-paths"), 575780564n);
    assert.equal(count(4, "all-paths", { diagonal: "always" }), 96371n);
    assert.equal(count(3, "shortest"), 1n);
    assert.equal(count(3, "all-exits", { goals: "border" }), 7n);
  });

  test("truncated is true only when a path was left out", () => {
    const list = (maxPaths) => solve("S..\n...\n..G", null, "all-paths", { maxPaths });
    const outcomes = [11, 12, 2 ** 32, Number.POSITIVE_INFINITY].map(list);
    assert.deepEqual(
      outcomes.map(({ paths }) => paths.length),
      [11, 12, 12, 12],
    );
    assert.deepEqual(
      outcomes.map(({ truncated }) => truncated),
      [true, false, false, false],
    );
  });

  test("world coordinates have x along the columns", () => {
    const maze = new Maze(openGrid(2, 3));
    const frame = { origin: { x: -10, y: 100 }, cellSize: 4 };
    assert.deepEqual(maze.centerOf([1, 2], frame), { x: 0, y: 106 });
    assert.deepEqual(maze.cellAt({ x: 1.99, y: 104 }, frame), { row: 1, col: 2 });
    assert.deepEqual(maze.centerOf([0, 1]), { x: 1.5, y: 0.5 });
    assert.deepEqual(maze.cellAt({ x: -0, y: -0 }), { row: 0, col: 0 });
    for (const [x, y] of [
      [-0.01, 0],
      [0, -0.01],
      [3, 0],
      [0, 2],
      [2 ** 32, 0],
    ]) {
      assert.equal(maze.cellAt({ x, y }), null);
    }
  });

  test("a getter among the arguments may use the maze", () => {
    const maze = new Maze("S..\n..G");
    maze.setWall(
      {
        get row() {
          return maze.rows - 1;
        },
        col: 0,
      },
      true,
    );
    const options = {
      get goals() {
        maze.setCost([0, 1], 5);
        return maze.goals;
      },
    };
    assert.equal(maze.solve(null, "shortest", options).paths[0].cost, 7);
  });

  test("after dispose every use is refused, and other mazes live on", () => {
    const maze = new Maze("S.G");
    const copy = new Maze(maze);
    maze.dispose();
    maze.dispose();
    const uses = [
      ...["rows", "cols", "start", "goals", "notes"].map((name) => () => maze[name]),
      ...["isWall", "costAt", "centerOf", "distances", "toString"].map((name) => () => maze[name]([0, 0])),
      ...["solve", "count"].map((name) => () => maze[name](null, "shortest")),
      () => maze.setWall([0, 0], true),
      () => maze.setCost([0, 0], 2),
      () => maze.cellAt({ x: 0, y: 0 }),
      () => maze.solve(null, "shortest", { algorithm: "unknown" }),
      () => new Maze(maze),
      () => solve(maze, null, "shortest"),
    ];
    for (const use of uses) assertRefused(use, "disposed");
    assert.equal(copy.solve(null, "shortest").paths[0].steps, 2);
  });
});

describe("Maze.generate", () => {
  for (const kind of KINDS) {
    test(`${kind} is connected, of the size asked, and decided by all of its seed`, () => {
      const make = (seed) => Maze.generate(kind, { rows: 21, cols: 30, seed });
      const maze = make(7);
      assert.deepEqual([maze.rows, maze.cols, maze.count(null, "shortest")], [21, 30, 1n]);
      assert.equal(String(make(7)), String(maze));
      assert.equal(
        new Set([7, 8, 2 ** 32 + 7, undefined, undefined].map((seed) => String(make(seed)))).size,
        5,
      );
    });
  }

  test("loops turn one way through into many", () => {
    const ways = (loops) =>
      Maze.generate("wilson", { rows: 15, cols: 15, seed: 1, loops }).count(null, "all-paths");
    assert.equal(ways(0), 1n);
    assert.ok(ways(0.5) > 1n);
  });
});
