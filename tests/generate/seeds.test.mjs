// The native build is held to the same fingerprints by crates/core/tests/generate.rs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Maze } from "../../pkg/index.js";

const SETTINGS = [
  { rows: 21, cols: 31, seed: 1, loops: 0 },
  { rows: 40, cols: 26, seed: 2, loops: 0.25 },
  { rows: 2, cols: 90, seed: Number.MAX_SAFE_INTEGER, loops: 0.5 },
  { rows: 201, cols: 200, seed: 3, loops: 0.1 },
];

/** FNV-1a over each cell's openness, marks and cost. */
function fingerprint(kind) {
  let hash = 0xcbf29ce484222325n;
  for (const settings of SETTINGS) {
    const maze = Maze.generate(kind, settings);
    const ends = [maze.start, maze.goals[0]];
    for (let row = 0; row < settings.rows; row++) {
      for (let col = 0; col < settings.cols; col++) {
        const marks = ends.map((end) => end.row === row && end.col === col);
        for (const value of [!maze.isWall([row, col]), ...marks, maze.costAt([row, col])]) {
          hash = BigInt.asUintN(64, (hash ^ BigInt(value)) * 0x100000001b3n);
        }
      }
    }
  }
  return hash.toString(16).padStart(16, "0");
}

const pinned = readFileSync(new URL("../fixtures/generated.txt", import.meta.url), "utf8");
for (const [, kind, expected] of pinned.matchAll(/(\w+) (\w+)/g)) {
  test(`a seed gives the same ${kind} maze in wasm as natively`, () => {
    assert.equal(fingerprint(kind), expected);
  });
}
