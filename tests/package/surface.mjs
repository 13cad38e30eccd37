import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { installed, installLog, mazewalk, project, runTool, tarball } from "./installed.mjs";

const released = new URL("../fixtures/released-0.1.d.ts", import.meta.url);
const shipped = (file) => readFileSync(join(installed, file), "utf8");
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
const valuesIn = (text) => [...new Set(namesIn(text, /^export (?:declare )?(?:function|class) (\w+)/gm))];

function membersIn(text, className) {
  const [declaration] = new RegExp(`^export (declare )?class ${className} \\{.*?^\\}`, "ms").exec(text);
  const indent = /^ +/m.exec(declaration)[0];
  return [
    ...new Set(namesIn(declaration, new RegExp(`^${indent}(?:static |readonly |get )?(\\w+)[(:<]`, "gm"))),
  ];
}

const membersOf = (type) =>
  [type, type.prototype]
    .flatMap((holder) => Object.getOwnPropertyNames(holder))
    .filter((name) => !["length", "name", "prototype"].includes(name))
    .sort();

describe("the tarball", () => {
  test("installing it runs no script and warns of nothing", () => {
    const { scripts } = JSON.parse(shipped("package.json"));
    const hooks = ["preinstall", "install", "postinstall", "prepare"];
    assert.deepEqual(
      hooks.filter((hook) => hook in scripts),
      [],
    );
    assert.doesNotMatch(installLog, /warn|script/i);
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

  test("everything that was released is still there", () => {
    const text = readFileSync(released, "utf8");
    const missing = (names, present) => names.filter((name) => !present.includes(name));
    assert.deepEqual(missing(valuesIn(text), Object.keys(mazewalk)), []);
    assert.deepEqual(missing(membersIn(text, "Maze"), membersOf(mazewalk.Maze)), []);
  });

  test("it exports at run time just what its types declare", () => {
    const text = shipped("pkg/index.d.ts");
    assert.deepEqual(Object.keys(mazewalk), valuesIn(text));
    for (const name of ["Maze", "Network"])
      assert.deepEqual(membersOf(mazewalk[name]), membersIn(text, name));
  });

  test("every shipped declaration has a doc comment", () => {
    assert.deepEqual(namesIn(shipped("pkg/index.d.ts"), /(?<!\*\/\n)^(export .+)/gm), []);
  });

  test("its types fit the released ones, for import, for require and for a bundler", () => {
    // A Maze that a program passes in came from the package that it runs on, and has the newer methods too.
    const declared = readFileSync(released, "utf8").replace("| Maze;", '| import("mazewalk").Maze;');
    writeFileSync(join(project, "released.d.ts"), declared);
    const check = readFileSync(join(project, "types.mts"), "utf8");
    writeFileSync(join(project, "types.cts"), check);
    const strict = ["--noEmit", "--strict", "--target", "es2022"];
    runTool(
      "typescript",
      "tsc",
      ...strict,
      "--module",
      "node16",
      "types.mts",
      "types.cts",
      "element-types.mts",
    );
    runTool("typescript", "tsc", ...strict, "--module", "preserve", "types.mts");
  });

  test("its types need neither the DOM's nor Node's", () => {
    runTool(
      "typescript",
      "tsc",
      "--noEmit",
      "--strict",
      "--lib",
      "es2022",
      join(installed, "pkg", "index.d.ts"),
    );
  });
});
