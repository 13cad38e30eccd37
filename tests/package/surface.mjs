import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { installed, mazewalk, project, run, tarball, tool } from "./installed.mjs";

const released = new URL("../fixtures/released-0.1.d.ts", import.meta.url);
const shipped = (file) => readFileSync(join(installed, file), "utf8");
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();

describe("the tarball", () => {
  test("the solver is at most 120 KB gzipped", (t) => {
    const gzipped = gzipSync(shipped("pkg/index.js"), { level: 9 }).length;
    t.diagnostic(`pkg/index.js is ${gzipped} bytes gzipped`);
    assert.ok(gzipped <= 120_000, `It is ${gzipped} bytes.`);
  });

  test("it holds each file that package.json names, no source, and needs no other package", () => {
    const files = tarball.files.map(({ path }) => path);
    const { exports, main, types, dependencies } = JSON.parse(shipped("package.json"));
    for (const file of namesIn(JSON.stringify([exports, main, types]), /"\.\/(pkg\/.+?)"/g)) {
      assert.ok(files.includes(file), file);
    }
    assert.deepEqual(
      files.filter((file) => !/^(pkg\/|LICENSE|README|package\.json)/.test(file)),
      [],
    );
    assert.equal(dependencies, undefined);
  });

  test("it exports at run time just what was released", () => {
    const text = readFileSync(released, "utf8");
    assert.deepEqual(Object.keys(mazewalk), namesIn(text, /^export (?:function|class) (\w+)/gm));
    const { Maze } = mazewalk;
    const members = [Maze, Maze.prototype].flatMap((holder) => Object.getOwnPropertyNames(holder));
    const [declaration] = /^export class Maze \{.*?^\}/ms.exec(text);
    assert.deepEqual(
      members.filter((name) => !["length", "name", "prototype"].includes(name)).sort(),
      namesIn(declaration, /^ {2}(?:static |readonly )?(\w+)[(:]/gm),
    );
  });

  test("every shipped declaration has a doc comment", () => {
    assert.deepEqual(namesIn(shipped("pkg/index.d.ts"), /(?<!\*\/\n)^(export .+)/gm), []);
  });

  test("its types fit the released ones, for import, for require and for a bundler", () => {
    copyFileSync(released, join(project, "released.d.ts"));
    const check = readFileSync(join(project, "types.mts"), "utf8");
    writeFileSync(join(project, "types.cts"), check);
    const strict = ["--noEmit", "--strict", "--target", "es2022"];
    run(tool("tsc"), ...strict, "--module", "node16", "types.mts", "types.cts", "element-types.mts");
    run(tool("tsc"), ...strict, "--module", "preserve", "types.mts");
  });

  test("its types need neither the DOM's nor Node's", () => {
    run(tool("tsc"), "--noEmit", "--strict", "--lib", "es2022", join(installed, "pkg", "index.d.ts"));
  });
});
