// wasm-bindgen's own output for crates/wasm, with nothing of the package round it.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { solverBindings, wasmIn } from "../../scripts/wasm.mjs";
import { pairs, project } from "./installed.mjs";

const folder = join(project, "bindings");
cpSync(solverBindings, folder, { recursive: true });
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
const { initSync, solve } = await import(pathToFileURL(join(folder, "bindings.js")));
initSync({ module: readFileSync(wasmIn(folder)) });

describe("the bindings crate alone", () => {
  test("solve takes nested arrays, and needs no options", () => {
    const grid = [
      [1, 0, 1],
      [1, 0, 0],
      [1, 1, 1],
    ];
    const { paths, optimal, truncated } = solve(grid, [0, 1], "all-exits");
    assert.deepEqual(
      paths.map(({ cells }) => pairs(cells).join(" ")),
      ["0,1 1,1 1,2"],
    );
    assert.deepEqual([paths[0].steps, paths[0].cost, optimal, truncated], [2, 2, true, false]);
  });

  test("solve takes text and options", () => {
    assert.equal(
      solve("S#G\n...", null, "shortest", { diagonal: "always", moveCost: "10-14" }).paths[0].cost,
      28,
    );
  });

  test("bad input throws the documented error", () => {
    assert.throws(() => solve([[0, 0], [0]], [0, 0], "shortest"), {
      name: "MazeError",
      code: "invalid-grid",
      message: /ragged/,
    });
    assert.throws(() => solve("S.G", [0, 0.5], "shortest"), { name: "MazeError", code: "invalid-cell" });
    assert.throws(() => solve("S.G", null, "fastest"), { name: "MazeError", code: "invalid-option" });
    assert.throws(() => solve("S.G\n.S.", null, "shortest"), { name: "MazeError", line: 2, column: 2 });
  });
});
