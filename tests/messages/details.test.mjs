// Errors and notes are worded in Chinese by their kind. `tsc` checks each catalogue against its own type, but cannot
// see two types that share a kind, or a type that has no catalogue.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { root } from "../../scripts/shell.mjs";

const entry = join(root, "www/element/messages/details/index.ts");
const [bundle] = buildSync({ entryPoints: [entry], bundle: true, format: "esm", write: false }).outputFiles;
const { CATALOGUES, inChinese } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

/** ts-rs tags a struct with the name of its type, and not as serde does. */
const SENT_AS = { UnknownKeyword: "unknown-keyword" };

/** The kinds of every error and note, from the types that `scripts/types.mjs` writes. */
function kindsInRust() {
  const folder = join(root, "target", "typescript");
  return readdirSync(folder)
    .filter((file) => /(Problem|Note|Doubt|UnknownKeyword)\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(/"kind": "([^"]+)"/g)])
    .map(([, kind]) => SENT_AS[kind] ?? kind);
}

const repeated = (kinds) => kinds.filter((kind, at) => kinds.indexOf(kind) !== at);

test("no kind is used twice", () => {
  assert.deepEqual(repeated(kindsInRust()), []);
  assert.deepEqual(repeated(CATALOGUES.flatMap(Object.keys)), []);
});

test("each kind has its Chinese", () => {
  const kinds = kindsInRust();
  assert.ok(kinds.length > 100);
  const isWorded = (kind) => CATALOGUES.some((catalogue) => kind in catalogue);
  assert.deepEqual(
    kinds.filter((kind) => !isWorded(kind)),
    [],
  );
});

test("places, parts and the user's own words are carried over", () => {
  const meanings = [
    { symbol: "X", tile: "wall" },
    { symbol: "O", tile: 1 },
  ];
  for (const [said, expected] of [
    [{ detail: { kind: "guessed", meanings } }, "X 读作墙，O 读作空地。"],
    [
      { detail: { kind: "second-start" }, line: 2, column: 3 },
      "第 2 行第 3 列：这是第二个起点。请只留一个。",
    ],
    [
      { detail: { kind: "in-cell", cell: { row: 1, col: 0 }, problem: { kind: "second-start" } } },
      "格子 (1,0)：这是第二个起点。请只留一个。",
    ],
    [{ detail: { kind: "skipped-line", line: 1, excerpt: "Read $1" } }, "已跳过第 1 行：“Read $1”。"],
    [{ message: "Something untyped." }, "Something untyped."],
  ]) {
    assert.equal(inChinese(said), expected);
  }
});
