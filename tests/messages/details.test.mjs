// The Chinese for errors and notes is looked up by their English, so a reworded sentence must fail here.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { Maze } from "../../pkg/index.js";
import { root } from "../../scripts/shell.mjs";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const { code } = transformSync(read("www/element/messages/zh-details.ts"), { loader: "ts" });
const { byPattern: inChinese } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** Three English words in a row, outside the user's own quoted text. */
const hasEnglish = (text) => /[a-z]+ [a-z]+ [a-z]+/i.test(text.replace(/".*"/s, ""));

function saidAbout(text, options) {
  try {
    const maze = new Maze(text);
    if (options) maze.solve(null, "shortest", options);
    return maze.notes;
  } catch (error) {
    return [error.message];
  }
}

test("each sentence in the Rust source has a translation", () => {
  const commentCharOrString = /\/\/.*|'(?:\\.|[^'\\])'|"((?:\\\n|\\.|[^"\\])*)"/gu;
  const sentences = ["formats", "board"]
    .flatMap((crate) => {
      const folder = join("crates", crate, "src");
      return readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
    })
    // The widget has no graphs.
    .filter((file) => file.endsWith(".rs") && !/tests|graph/.test(file))
    .flatMap((file) => [...read(file).split("mod tests {")[0].matchAll(commentCharOrString)])
    .map(([, literal = ""]) => literal.replace(/\\\n\s*/g, "").replaceAll('\\"', '"'))
    .filter((literal) => /[a-z] [a-z].*[.?]$/.test(literal));
  assert.ok(sentences.length > 50);
  const filledIn = (sentence) =>
    sentence
      .replaceAll("{cell}", "(1,2)")
      .replace(/(?<=^Unknown .*) \{\}(?=\. Use)/, ' "x"')
      .replace(/\{\w*\}/g, "7");
  assert.deepEqual(sentences.map(filledIn).map(inChinese).filter(hasEnglish), []);
});

test("all that is said about the sample mazes is translated", () => {
  const folder = "crates/core/tests/mazes";
  const samples = readdirSync(join(root, folder)).flatMap((file) =>
    read(folder, file)
      .split(/^=== .*\n/m)
      .slice(1),
  );
  const said = samples.flatMap((sample) => saidAbout(sample.split("\n-->")[0]));
  assert.ok(new Set(said).size > 50);
  assert.deepEqual(said.map(inChinese).filter(hasEnglish), []);
});

test("places, parts and the user's own words are carried over", () => {
  for (const [text, options, expected] of [
    ["#X.\n.O#\nD..", undefined, "X 读作墙，O 读作空地，D 读作终点。"],
    ["S.#\n#S.", undefined, "第 2 行第 2 列：这是第二个起点。请只留一个。"],
    ["S..\n..G", { goals: [[2, 1]] }, "终点 (2,1) 在 2×3 的网格之外。格子写作 (行,列)，是不是写反了？"],
    ["SG", { tieBreak: "x" }, "tie-break 不能是“x”。可用的有：low-h, first-in, last-in。"],
    ["Read $1 as a wall\nS.G", undefined, '已跳过第 1 行："Read $1 as a wall"。'],
  ]) {
    assert.equal(inChinese(saidAbout(text, options)[0]), expected);
  }
  assert.equal(inChinese("Something as yet unknown."), "Something as yet unknown.");
});
