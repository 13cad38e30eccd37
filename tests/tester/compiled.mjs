// The reading loops, compiled and run on the page's own input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { findOnPath } from "../support/browser.mjs";
import { viewTest } from "./view.mjs";

const folder = mkdtempSync(join(tmpdir(), "mazewalk-"));
after(() => rmSync(folder, { recursive: true }));

/** A BFS that is C and C++ alike, and Java once its arrays are declared. */
const search = (declarations, firstDistance) => `${declarations}
  int head = 0, tail = 0;
  queue[tail++] = sr * cols + sc;
  dist[sr * cols + sc] = ${firstDistance};
  grid[sr][sc] = 1;
  while (head < tail) {
    int at = queue[head++];
    if (at == gr * cols + gc) return dist[at];
    for (int k = 0; k < 4; k++) {
      int r = at / cols + (k < 2 ? 2 * k - 1 : 0), c = at % cols + (k < 2 ? 0 : 2 * k - 5);
      if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] == 1) continue;
      grid[r][c] = 1;
      dist[r * cols + c] = dist[at] + 1;
      queue[tail++] = r * cols + c;
    }
  }
  return -1;`;

const ARRAYS = "int queue[2500], dist[2500];";

for (const [language, compiler, file, declarations, firstDistance, expected] of [
  ["C", "gcc", "main.c", ARRAYS, 0, /^It passed all/],
  [
    "C++",
    "g++",
    "main.cpp",
    `${ARRAYS} int rows = grid.size(), cols = grid[0].size();`,
    1,
    /one too many.*Case #\d+ It answers 2,/,
  ],
  [
    "Java",
    "javac",
    "Main.java",
    "int[] queue = new int[2500], dist = new int[2500]; int rows = grid.length, cols = grid[0].length;",
    0,
    /^It passed all/,
  ],
]) {
  const skip = !findOnPath([compiler]) && `${compiler} is not installed`;
  viewTest(`the ${language} loop reads the input, and its output is marked`, { skip }, async (view) => {
    await view.choose("Language", language);
    const loop = await view.copy("Copy the loop");
    writeFileSync(join(folder, file), loop.replace("return -1;", search(declarations, firstDistance)));
    const [download] = await Promise.all([
      view.page.waitForEvent("download"),
      view.press("Download mazes.txt"),
    ]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    const sizes = readFileSync(join(folder, "mazes.txt"), "utf8")
      .split("\n")
      .map((line) => line.split(" ").length);
    assert.ok(Math.max(...sizes) <= 50);

    const output = execFileSync("sh", ["-c", await view.text(".command")], { cwd: folder, encoding: "utf8" });
    await view.page.getByRole("textbox").fill(`${output}\nProcess finished with exit code 0`);
    assert.match(await view.run(), expected);
  });
}

viewTest(
  "output that cannot be marked is kept, and the reason is in the reader's language",
  {},
  async (view) => {
    await view.choose("Language", "C");
    await view.page.getByRole("textbox").fill("2\n2\n");
    assert.match(await view.run(), /Nothing was marked There are 2 lines of numbers/);
    await view.press("中文");
    assert.match(await view.verdict(), /却有 2 行数字/);
    await view.page.reload();
    assert.equal(await view.page.getByRole("textbox").inputValue(), "2\n2\n");
  },
);
