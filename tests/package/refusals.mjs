import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertRefused, mazewalk, runNode } from "./installed.mjs";

const { Maze, solve, solveGraph } = mazewalk;
const maze = new Maze(["S..", "..G"]);
const read = (grid) => () => new Maze(grid);
const from = (start) => () => solve(maze, start, "shortest");
const given = (options) => () => solve(maze, null, "shortest", options);
const flat = (walls, costs) => read({ rows: 1, cols: 2, walls, costs });
const generate = (options) => () => Maze.generate("prim", { rows: 5, cols: 5, ...options });

/** For each code: a fault, a call that has it, and what the message must say. */
const REFUSALS = {
  "invalid-grid": [
    ["no grid", read(null), /not null/],
    ["no rows", read([]), /empty/],
    ["a size alone", () => new Maze(10, 10), /new Uint8Array\(rows \* cols\)/],
    ["an empty row", read([[]]), /empty/],
    ["no text", read(""), /empty|no maze/i],
    ["ragged numbers", read([[0, 0], [0]]), /ragged: row 1 has length 1/],
    ["NaN", read([[0, Number.NaN]]), /\(0,1\).*not NaN/],
    ["a fraction", read([[0, 0.5]]), /\(0,1\).*not 0\.5/],
    ["a negative number", read([[0], [-1]]), /\(1,0\).*not -1/],
    ["a null entry", read([[0, null]]), /\(0,1\).*not null/],
    ["a number that would wrap", read([[1, 65536]]), /not 65536/],
    ["a word as an entry", read([["wall", "."]]), /\(0,0\) is "wall"/],
    ["a flat array with no shape", read([0, 1, 0]), /\{ rows, cols, walls \}/],
    ["too few walls", flat([0]), /walls\.length/],
    ["a wall that would wrap", flat([0, 256]), /walls\[1\].*not 256/],
    ["a free cell", flat([0, 0], [1, 0]), /costs\[1\].*not 0/],
    ["RGB pixels", () => Maze.fromImage({ width: 1, height: 1, data: [0, 0, 0] }), /4 × width × height/],
    ["a negative edge", () => solveGraph({ a: { b: -1 } }, "a", "b"), /"a" to "b".*not -1/],
    ["a Map as a graph", () => solveGraph(new Map(), "a", "b"), /not a Map/],
  ],
  "invalid-cell": [
    ["an {x, y} start", from({ x: 1, y: 0 }), /\{x, y\}.*row: y, col: x/],
    ["an {x, y} goal", given({ goals: [{ x: 1, y: 0 }] }), /goal is an \{x, y\}/],
    ["a fractional row", from([0.5, 0]), /row must be an integer, not 0\.5/],
    ["a NaN column", from([0, Number.NaN]), /col must be an integer, not NaN/],
    ["a negative row", from([-1, 0]), /\(-1,0\) is outside/],
    ["a row that would wrap", from([2 ** 32, 0]), /outside/],
    ["digits in a string", from(["0", "0"]), /not "0"/],
    ["a swapped cell", () => maze.isWall([2, 1]), /swapped/],
    ["a bare goal", given({ goals: [1, 2] }), /\[\[row, col\]\]/],
    ["a NaN position", () => maze.cellAt({ x: Number.NaN, y: 0 }), /point\.x.*not NaN/],
    ["a number as a node", () => solveGraph({ 1: ["2"] }, 1, "2"), /start.*not 1/],
  ],
  "invalid-option": [
    ["a goal in the mode's place", () => maze.solve([0, 0], [1, 2]), /\{ goals: \[goal\] \}/],
    ["a flag as the diagonal rule", given({ diagonal: true }), /"no-corner-cutting".*not true/],
    ["a repeated direction", given({ neighborOrder: ["N", "E", "N"] }), /N twice/],
    ["an unknown direction", given({ neighborOrder: ["up"] }), /"up"/],
    ["an unknown key", given({ allowDiagonal: true }), /"allowDiagonal".*diagonal/],
    ["an unknown algorithm", given({ algorithm: "A*" }), /"A\*".*astar/],
    ["a number as a flag", given({ closest: 1 }), /closest.*not 1/],
    ["no goals", given({ goals: [] }), /empty/],
    ["no paths", given({ maxPaths: 0 }), /maxPaths.*not 0/],
    ["a NaN weight", given({ heuristicWeight: Number.NaN }), /weight/],
    ["a fractional cost", () => maze.setCost([0, 1], 1.5), /cost.*not 1\.5/],
    ["cells of no size", () => maze.centerOf([0, 0], { cellSize: 0 }), /cellSize.*not 0/],
    ["a free tile", () => new Maze([[1]], { tiles: { 1: 0 } }), /tiles\["1"\].*"wall".*not 0/],
    ["a legend as a list", () => new Maze([[1]], { tiles: ["wall"] }), /tiles must be an object/],
    ["a fractional seed", generate({ seed: 0.5 }), /seed.*not 0\.5/],
    ["loops above 1", generate({ loops: 2 }), /loops/],
  ],
};

describe("bad input", () => {
  for (const [code, refusals] of Object.entries(REFUSALS)) {
    for (const [fault, call, message] of refusals) {
      test(`${fault} is ${code}`, () => assertRefused(call, code, message));
    }
  }

  test("what the caller's own code throws is kept as the cause", () => {
    const cause = new Error("mine");
    const options = Object.defineProperty({}, "goals", {
      get() {
        throw cause;
      },
    });
    assert.throws(given(options), { name: "MazeError", code: "internal", cause });
  });

  test("any value in any place gives a result or a MazeError, and is never coerced", (t) => {
    const outcomes = runNode("arbitrary-calls.mjs");
    t.diagnostic(JSON.stringify(outcomes));
    for (const outcome of ["result", "invalid-grid", "invalid-cell", "invalid-option", "too-large"]) {
      assert.ok(outcomes[outcome] > 0, `No call ended in ${outcome}.`);
    }
  });
});
