import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { project } from "./installed.mjs";

/** Turns `value; // → expected` and `call; // throws "code"` into assertions. */
const withAssertions = (example) =>
  example
    .replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2);")
    .replace(/^(.+); \/\/ throws (.+)$/gm, "assert.throws(() => $1, { code: $2 });");

function runExamples(page) {
  const manual = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(examples.length > 0);
  for (const { 1: example, index } of examples) {
    const line = manual.slice(0, index).split("\n").length;
    test(`the example at line ${line} gives what it shows`, async () => {
      const source = withAssertions(example);
      assert.match(source, /^assert\./m);
      assert.doesNotMatch(source, /\/\/ (→|throws)/);
      const file = join(project, `${basename(page)}-${line}.mjs`);
      writeFileSync(file, `import assert from "node:assert/strict";\n${source}`);
      await import(pathToFileURL(file));
    });
  }
}

for (const page of ["README.md", "docs/api.md", "docs/games.md", "docs/teach.md"])
  describe(page, () => runExamples(page));
