// The board with too little memory, in a process whose wasm memory is capped.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const EDITS = `
  import { withScene } from ${JSON.stringify(new URL("../claims/board.mjs", import.meta.url))};
  const paint = (tool, col) => (board) => {
    board.press(Uint32Array.of(1, col), tool, 5);
    return board.release();
  };
  const walls = Array.from({ length: 8 }, (_, col) => paint("wall", 6 + col));
  const codes = new Set();
  await withScene("S.G", async (model) => {
    for (const edit of [(board) => board.resize(2000, 2000), paint("cost", 5), ...walls, (board) => board.undo()]) {
      model.act(edit);
      while (model.view?.isSearching) await new Promise((resolve) => setTimeout(resolve));
      for (const error of [model.problem, model.refusal, model.view?.lanes[0].failure]) if (error) codes.add(error.code);
    }
    console.log(JSON.stringify({ codes: [...codes], hasBoard: Boolean(model.view) }));
  });`;

for (const megabytes of [4, 8, 32]) {
  test(`in ${megabytes} MB, a large edit is too large and the board lives on`, () => {
    const flags = [`--wasm-max-mem-pages=${16 * megabytes}`, "--input-type=module"];
    const printed = execFileSync(process.execPath, [...flags, "--eval", EDITS]);
    assert.deepEqual(JSON.parse(printed), { codes: ["too-large"], hasBoard: true });
  });
}
