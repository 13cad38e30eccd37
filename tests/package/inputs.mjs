import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { assertRefused, contentOf, mazewalk, pairs } from "./installed.mjs";

const { Maze, solve } = mazewalk;

describe("grids", () => {
  const walls = [0, 1, 0, 0, 0, 0];
  const numbers = Object.freeze([Object.freeze([0, 1, 0]), Object.freeze([0, 0, 0])]);
  const forms = {
    text: ".#.\n...",
    "indented text with Windows line ends": "\r\n  .#.\r\n  ...\r\n",
    lines: [".#.", "..."],
    "frozen rows of numbers": numbers,
    "rows of booleans": numbers.map((row) => row.map(Boolean)),
    "rows of characters": [[...".#."], [..."..."]],
    "rows of digits as strings": numbers.map((row) => row.map(String)),
    "typed rows": numbers.map((row) => Float32Array.from(row)),
    "rows from another realm": runInNewContext(JSON.stringify(numbers)),
    "a flat array": { rows: 2, cols: 3, walls },
    "a flat view into a larger buffer": { rows: 2, cols: 3, walls: Uint8Array.of(1, ...walls).subarray(1) },
    "a Maze": new Maze(numbers),
  };
  for (const [name, grid] of Object.entries(forms)) {
    test(`reads ${name}`, () => {
      const content = { rows: 2, cols: 3, start: null, goals: [], walls, costs: Array(6).fill(1) };
      assert.deepEqual(contentOf(new Maze(grid)), content);
      assert.equal(solve(grid, { row: 0, col: 0 }, "shortest", { goals: [[0, 2]] }).paths[0].steps, 4);
    });
  }

  test("flat costs above a byte keep their value", () => {
    const grid = { rows: 1, cols: 3, walls: [0, 0, 0], costs: [7, 256, 65535] };
    assert.equal(solve(grid, [0, 0], "shortest", { goals: [[0, 2]] }).paths[0].cost, 256 + 65535);
  });

  test("markers may stand among numbers", () => {
    const { start, goals, walls } = contentOf(new Maze([["S", 0, 1, "G"]]));
    assert.deepEqual(
      [pairs([start, ...goals]).flat(), walls],
      [
        [0, 0, 0, 3],
        [0, 0, 1, 0],
      ],
    );
  });

  test("the numbers option decides an ambiguous grid", () => {
    const grid = [[2, 0, 1, 3]];
    assertRefused(() => new Maze(grid), "ambiguous-input", /numbers/);
    const read = (numbers) => contentOf(new Maze(grid, { numbers }));
    assert.deepEqual(read("one-is-wall").walls, [0, 0, 1, 0]);
    assert.deepEqual(read("zero-is-wall").walls, [0, 1, 0, 0]);
    assert.deepEqual(read("zero-is-wall").goals, [{ row: 0, col: 3 }]);
    assert.deepEqual(read("costs").costs, [2, 1, 1, 3]);
    assert.equal(solve([[2, 1, 3]], null, "shortest", { numbers: "zero-is-wall" }).paths[0].steps, 2);
  });

  test("an error in text says where it is", () => {
    assert.throws(() => new Maze("version: 1\nS..\n.?G"), { code: "invalid-grid", line: 3, column: 2 });
  });
});

describe("Maze.fromImage", () => {
  const lines = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#.###.#", "#...#.#", "#####.#"];

  function draw(scale) {
    const side = lines.length * scale;
    const data = new Uint8ClampedArray(4 * side * side).fill(255);
    for (let at = 0; at < side * side; at++) {
      const symbol = lines[Math.floor(at / side / scale)][Math.floor((at % side) / scale)];
      if (symbol === "#") data.fill(0, 4 * at, 4 * at + 3);
    }
    return { width: side, height: side, data };
  }

  const walls = [...lines.join("")].map((symbol) => Number(symbol === "#"));
  for (const scale of [1, 8]) {
    test(`reads blocks of ${scale} px`, () => {
      const maze = Maze.fromImage(draw(scale));
      assert.deepEqual(contentOf(maze).walls, walls);
      assert.equal(maze.solve(null, "shortest").paths[0].steps, 10);
    });
  }

  test("takes a plain array, or a Buffer that shares its memory", () => {
    const image = draw(1);
    for (const data of [[...image.data], Buffer.from([9, ...image.data]).subarray(1)]) {
      assert.deepEqual(contentOf(Maze.fromImage({ ...image, data })).walls, walls);
    }
  });
});
