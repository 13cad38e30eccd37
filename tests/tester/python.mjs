import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { CORRECT, program } from "./corpus.mjs";
import { viewTest } from "./view.mjs";

viewTest("Python loads when chosen, with progress, and tests programs", {}, async (view) => {
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  await view.page.route("**/python_stdlib.zip", (route) => gate.then(() => route.continue()));
  await view.choose("Language", "Python");
  await view.page.getByText(/^[1-9]\d*\.\d of \d+\.\d MB$/).waitFor();
  release();

  for (const correct of CORRECT.filter(({ language }) => language === "python"))
    assert.match(await view.runProgram(correct), /^It passed all/, correct.name);
  assert.match(
    await view.runProgram(program("negative-index-wraps.py")),
    /goes negative.*steps off the grid/,
  );
  assert.match(
    await view.runProgram(program("bound-off-by-one.py")),
    /IndexError: list index out of range” on line 14\./,
  );

  for (const [code, expected] of [
    ["def solve(grid, start, goal)\n    return 1", /Line 1: SyntaxError: expected ':'/],
    ["\nimport numpy as np", /Line 2: ModuleNotFoundError: No module named 'numpy'$/],
    ["n = int(input())", /Line 1: EOFError/],
    ["import sys\nsys.exit(3)", /Line 2: SystemExit: 3/],
    ["def bfs(): pass", /no function named solve/],
    ["def solve(*args):\n    return solve(*args)", /RecursionError.* on line 2\./],
    [
      "def solve(grid, start, goal):\n    print('起点', end='!')\n    return {start}",
      /answers \{\(\d, \d\)\}, which .* 起点!$/,
    ],
    [
      "def solve(grid, start, goal):\n    x = 0\n    while True: x += 1",
      /time limit.*endless loop.*stopped on line 3\./,
    ],
    [
      "import sys, functools\nsys.setrecursionlimit(10**7)\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
      /Python crashed|RecursionError/,
    ],
    // It swallows the first way of stopping it.
    [
      "while True:\n    try:\n        while True: pass\n    except:\n        sum(range(10**12))",
      /did not load.*time limit/,
    ],
  ])
    assert.match(await view.run(code), expected);
  await view.choose("Template", "A BFS with a bug");
  assert.match(await view.run(), /a stack for a queue/);
});

viewTest(
  "from a file, the page says why there is no Python",
  { url: pathToFileURL(join(root, "dist", "test.html")).href },
  async (view) => {
    await view.choose("Language", "Python");
    assert.match(await view.verdict(), /Python cannot run here.*opened as a file.*http\.server/);
  },
);

viewTest("a file that does not arrive is named, and Run tries again", {}, async (view) => {
  let tries = 0;
  await view.page.route("**/pyodide/*", (route) => {
    if (!route.request().url().endsWith(".wasm")) return route.continue();
    tries++;
    return route.fulfill({ body: "<!doctype html><title>Home</title>" });
  });
  await view.choose("Language", "Python");
  assert.match(await view.verdict(), /pyodide\/pyodide\.asm\.wasm could not be downloaded/);
  assert.match(await view.run(), /could not be downloaded/);
  assert.equal(tries, 2);
});

test("Pyodide ships unmodified with its notice, and is in neither the widget nor the package", () => {
  const read = (...path) => readFileSync(join(root, ...path));
  const files = readdirSync(join(root, "dist", "pyodide")).filter((file) => file !== "NOTICE.txt");
  assert.ok(files.includes("pyodide.asm.wasm"));
  for (const file of files)
    assert.ok(read("dist", "pyodide", file).equals(read("node_modules", "pyodide", file)), file);
  const { version } = JSON.parse(read("node_modules", "pyodide", "package.json"));
  assert.match(
    String(read("dist", "pyodide", "NOTICE.txt")),
    new RegExp(`${version}.*Mozilla Public License`, "s"),
  );

  const shipped = [["dist", "mazewalk.js"], ...readdirSync(join(root, "pkg")).map((file) => ["pkg", file])];
  assert.deepEqual(
    shipped.filter((path) => /pyodide/i.test(path[1] + read(...path))),
    [],
  );
  assert.equal(JSON.parse(read("package.json")).dependencies?.pyodide, undefined);
});
