import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertRefused, installed, mazewalk, project, run, runTool } from "./installed.mjs";

function write(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

const teach = await import(pathToFileURL(write("teach.mjs", 'export * from "mazewalk/teach";')));
const { check } = teach;
const shipped = (file) => readFileSync(join(installed, "pkg", file), "utf8");

const MAZE = "S..\n.#G";
const GRAPH = "algorithm: dijkstra\nstart: S\ngoals: G\nS -> A 1\nA -> G 1\nS -> G 5";

describe("mazewalk/teach", () => {
  test("a right answer has no cause, and says how it was read", () => {
    assert.deepEqual(check(MAZE, "(3,2) <- (3,1) <- (2,1) <- (1,1)\nLength: 3\nTime: 0.002 s"), {
      correct: true,
      message:
        "Correct: the route is legal, and none is cheaper. " +
        "Read as a path of 4 cells running backward and a length of 3, with cells as (x, y) from 1.",
    });
  });

  test("a wrong answer on a graph names its cause and its place, in the scene's language", () => {
    const { correct, cause, message } = check(GRAPH, "Path: S -> G");
    assert.deepEqual([correct, cause], [false, "ignores-costs"]);
    assert.match(message, /costs 5 and the cheapest costs 2.*astray at G.*path of 2 nodes/);
    assert.match(check(`lang: zh-CN\n${GRAPH}`, "Path: S -> G").message, /代价是 5.*最小代价是 2.*2 个节点/);
  });

  test("whatever the text of an answer, it is marked", () => {
    for (const answer of ["", "\ud800", "(".repeat(50_000), "0 ".repeat(2 ** 20)]) {
      assert.equal(check(MAZE, answer).cause, "unreadable");
    }
  });

  test("a bad scene or argument is the package's own MazeError", () => {
    assertRefused(() => check("algorithm: magic\nSG", "1"), "invalid-option", /magic/);
    assertRefused(() => check([[0, 0]], "1"), "invalid-grid", /scene must be a string/);
    assertRefused(() => check(MAZE, 3), "invalid-option", /answer must be a string/);
  });

  test("require gives the same", () => {
    const required = createRequire(join(project, "index.cjs"))("mazewalk/teach");
    assert.deepEqual(Object.keys(required).sort(), Object.keys(teach));
    assert.deepEqual(required.check(MAZE, "4"), check(MAZE, "4"));
  });

  test("it exports what its types declare, and the solver's entry has none of it", () => {
    const declared = [...shipped("teach.d.ts").matchAll(/^export declare function (\w+)/gm)];
    assert.deepEqual(declared.map(([, name]) => name).sort(), Object.keys(teach));
    assert.equal("check" in mazewalk, false);
    assert.match(shipped("teach.js"), /checkAnswer/);
    assert.doesNotMatch(shipped("index.js"), /checkAnswer/);
  });

  test("its types work for import and for require", () => {
    const source = `import { type Cause, check } from "mazewalk/teach";
      export const cause: Cause | undefined = check("SG", "1").cause;
      // @ts-expect-error
      check("SG");`;
    const files = ["teach-types.mts", "teach-types.cts"].map((name) => write(name, source));
    runTool("typescript", "tsc", "--noEmit", "--strict", "--lib", "es2022", "--module", "node16", ...files);
  });

  test("the manual's ten-line autograder grades three programs", () => {
    const manual = readFileSync(new URL("../../docs/teach.md", import.meta.url), "utf8");
    const [, source] = /^```mjs\n(.*?)\n^```/ms.exec(manual);
    assert.ok(source.split("\n").length <= 10);
    const programs = {
      "right.py": "print('Path:', [(0, col) for col in range(len(input()))] + [(1, 2)])",
      "counts.py": "print('Length:', len(input()) + 1)",
      "crashes.py": "print(input()[3])",
    };
    for (const [name, text] of Object.entries(programs)) write(name, text);
    const table = run(
      process.execPath,
      write("grade.mjs", source),
      write("maze.txt", MAZE),
      ...Object.keys(programs),
    );
    const rows = table.split("\n").map((line) => line.split("\t"));
    assert.deepEqual(
      rows.map(([program, correct, , cause]) => [program, correct, cause]),
      [
        ["right.py", "true", undefined],
        ["counts.py", "false", "counts-cells"],
        ["crashes.py", "false", "unreadable"],
      ],
    );
  });
});
