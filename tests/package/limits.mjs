import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertRefused, mazewalk, openGrid, runNode } from "./installed.mjs";

const { Maze, solve, solveGraph } = mazewalk;
const MIB = 2 ** 20;
/** 8 MiB of wasm memory, in pages of 64 KiB. */
const MEMORY_CAP = ["--wasm-max-mem-pages=128", "--max-old-space-size=384"];

describe("limits", () => {
  test("input past a limit is refused before memory is taken for it", () => {
    for (const { name, code, taken } of runNode(...MEMORY_CAP, "memory.mjs", "pastLimits")) {
      assert.equal(code, "too-large", name);
      assert.ok(taken < MIB, `${name} took ${taken} bytes.`);
    }
  });

  test("running out of memory is too-large, and other mazes live on", () => {
    const findings = runNode(...MEMORY_CAP, "memory.mjs", "outOfMemory");
    assert.deepEqual(
      findings,
      findings.map(({ name }) => ({ name, code: "too-large", steps: 5 })),
    );
  });

  test("running out inside a small allocation is too-large too, and a maze keeps its cells and is solved again", () => {
    const { refused, trapped, text, steps } = runNode(...MEMORY_CAP, "memory.mjs", "trap");
    assert.deepEqual([refused, trapped, text, steps], ["too-large", "too-large", "S..#\n....\n#..G", 5]);
  });

  test("memory is flat over 100,000 calls, failing ones included", (t) => {
    const { codes, wasm, heap } = runNode("--expose-gc", "memory.mjs", "manyCalls");
    t.diagnostic(`wasm memory grew by ${wasm} bytes and the heap by ${heap}`);
    const failures = ["invalid-cell", "invalid-option", "ambiguous-input", "unsupported"];
    assert.deepEqual(codes, [...Array(6).fill("result"), ...failures]);
    assert.equal(wasm, 0);
    assert.ok(heap < MIB);
  });

  test("deeply nested brackets overflow no stack", () => {
    assertRefused(() => new Maze("[".repeat(1e6)), "invalid-grid");
    assertRefused(() => new Maze(JSON.parse(`${"[".repeat(1e5)}${"]".repeat(1e5)}`)), "invalid-grid");
  });

  test("BFS crosses 4096×4096", () => {
    const options = { algorithm: "bfs", goals: [[4095, 4095]] };
    const { paths, stats } = solve(openGrid(4096, 4096), [0, 0], "shortest", options);
    assert.deepEqual([paths[0].steps, stats.expanded], [2 * 4095, 4096 ** 2]);
  });

  for (const mode of ["shortest", "all-exits", "all-shortest", "all-paths"]) {
    test(`${mode} follows a corridor of 100,000 cells, across and down`, () => {
      for (const [rows, cols] of [
        [1, 100_000],
        [100_000, 1],
      ]) {
        const maze = new Maze(openGrid(rows, cols));
        const question = [[0, 0], mode, { goals: [[rows - 1, cols - 1]] }];
        const { paths, truncated } = maze.solve(...question);
        assert.deepEqual(
          [paths.map(({ steps }) => steps), truncated, maze.count(...question)],
          [[99_999], false, 1n],
        );
      }
    });
  }

  test("a graph may have 1,000,000 nodes, those without an entry included", () => {
    const leaves = Array.from({ length: 999_999 }, (_, at) => String(at));
    assert.equal(solveGraph({ hub: leaves }, "hub", "999998").cost, 1);
    assertRefused(() => solveGraph({ hub: [...leaves, "one more"] }, "hub", "0"), "too-large", /1,000,000/);
  });
});
