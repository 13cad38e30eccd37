// The sandbox of "Test my program" rests on points where engines differ: workers in a frame with no origin, and the
// line that an error reports.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.mjs";
import { serve } from "../support/browser.mjs";

const PATIENCE_MS = 120_000;

/** Declares the tests. `browser` has goto and evaluate. */
export function programs(browser) {
  let site;
  let visits = 0;
  before(async () => {
    site = await serve(join(root, "dist"));
  });
  after(() => site.close());

  async function verdictOn(language, code) {
    const link = gzipSync(JSON.stringify({ language, code })).toString("base64url");
    await browser.goto(`${site.url}test.html?${visits++}#v1.${link}`);
    await browser.evaluate(() => document.querySelector(".actions .primary").click());
    const read = () =>
      document.querySelector(".result:has(h2.good, h2.bad)")?.textContent.replace(/\s+/g, " ");
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(200)) {
      const verdict = await browser.evaluate(read);
      if (verdict) return verdict;
    }
    return "No verdict came.";
  }

  for (const [name, language, code, expected] of [
    [
      "JavaScript has no storage, and its exception has a line",
      "javascript",
      'function solve() {\n  try { indexedDB.open("a"); } catch { console.log("refused"); }\n  return null[0];\n}',
      /TypeError.* on line 3\..*refused/,
    ],
    ["a syntax error has a line", "javascript", "let a;\nlet b = +* 2;", /Line 2: SyntaxError/],
    ["an endless loop is stopped", "javascript", "while (true) {}", /time limit/],
    [
      "Python runs",
      "python",
      "def solve(grid, start, goal):\n    print('hello')\n    return 1 / 0",
      /ZeroDivisionError.* on line 3\..*hello/,
    ],
  ])
    test(name, async () => assert.match(await verdictOn(language, code), expected));
}
