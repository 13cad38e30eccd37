// `testSolver`, as a teacher's autograder calls it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Maze } from "mazewalk";
import { testSolver } from "mazewalk/teach";
import { loadPyodide } from "pyodide";
import { root } from "../../scripts/shell.mjs";
import { BUGGY, CORRECT } from "./corpus.mjs";
import { costOfPath, isRight, MOVES, search, simpler } from "./oracle.mjs";

const python = await loadPyodide({ stdout() {} });
const pythonSolver = python.runPython(`
import json, sys, types

def solver(code):
    program = sys.modules["program"] = types.ModuleType("program")
    exec(code, vars(program))
    def solve(question):
        grid, start, goal = json.loads(question)
        answer = program.solve(grid, tuple(start), tuple(goal))
        return json.dumps(None if answer == float("inf") else answer, default=list)
    return solve

solver`);

function solverOf({ language, code }) {
  if (language === "javascript") return new Function(`${code}\nreturn solve;`)();
  const solve = pythonSolver(code);
  return (...question) => JSON.parse(solve(JSON.stringify(question)));
}

describe("a correct program passes", () => {
  for (const program of CORRECT)
    test(program.name, () => assert.equal(testSolver(solverOf(program), program.rules), null));
});

describe("a buggy program gets its cause, its reason and a maze that cannot shrink", () => {
  for (const program of BUGGY) {
    test(program.name, () => {
      const { rules, cause, says } = program;
      const solver = solverOf(program);
      const failure = testSolver(solver, rules);
      assert.ok(failure.message.includes(says), failure.message);
      assert.equal(failure.cause, cause);
      assert.ok(!isRight(solver, failure, rules));
      for (const smaller of simpler(failure, rules))
        assert.ok(isRight(solver, smaller, rules), JSON.stringify(smaller));

      const maze = new Maze(failure.scene);
      const grid = failure.grid.map((line, row) =>
        line.map((_, col) =>
          rules.costs ? !maze.isWall([row, col]) * maze.costAt([row, col]) : +maze.isWall([row, col]),
        ),
      );
      const ends = [maze.start, ...maze.goals].map(({ row, col }) => [row, col]);
      assert.deepEqual([grid, ...ends], [failure.grid, failure.start, failure.goal]);
    });
  }
});

describe("a mistake in the search's order is named under other ties and neighbours, from paths or costs", () => {
  const styles = [
    { moves: MOVES.toReversed(), tie: ({ arrival }) => -arrival },
    {
      moves: [3, 6, 2, 1, 7, 0, 5, 4].map((at) => MOVES[at]),
      tie: ({ path }) => 99 * path.at(-1)[0] + path.at(-1)[1],
    },
  ];
  const slanted = { diagonal: "no-corner-cutting" };
  for (const [says, rules, mistake] of [
    ["a stack for a queue", {}, { bug: "stack" }],
    ["a stack for a queue", { diagonal: "always", moveCost: "uniform" }, { bug: "stack" }],
    ["the fewest steps", slanted, { bug: "queue" }],
    ["when the goal is added", slanted, { bug: "early" }],
    ["when the goal is added", { costs: true, diagonal: "one-corner" }, { bug: "early", weight: 1 }],
    ["never improves", {}, { bug: "drop", weight: 1 }],
    ["never improves", { costs: true }, { bug: "drop", weight: 1 }],
    ["never improves", slanted, { bug: "drop" }],
    ["overestimates", {}, { weight: 1.1 }],
    ["overestimates", { costs: true }, { weight: 4 }],
  ]) {
    test(`${says}: ${JSON.stringify({ ...rules, ...mistake })}`, () => {
      const [byPath, other] = styles.map((style) => search(rules, { ...style, ...mistake }));
      const byCost = (grid, start, goal) => {
        const path = other(grid, start, goal);
        return path && costOfPath(grid, path, rules);
      };
      for (const solver of [byPath, byCost])
        assert.match(testSolver(solver, rules).message, new RegExp(says));
    });
  }
});

const sound = search({});

test("every way of saying that there is no route is taken", () => {
  for (const none of [null, undefined, -1, Infinity, []])
    assert.equal(
      testSolver((...question) => sound(...question) ?? none),
      null,
    );
});

test("a solver may spoil its arguments, and is given the same mazes each time", () => {
  const runs = [[], []];
  for (const given of runs) {
    const spoiler = (...question) => {
      given.push(JSON.stringify(question));
      const path = structuredClone(sound(...question));
      for (const part of question) part.length = 0;
      return path;
    };
    assert.equal(testSolver(spoiler), null);
  }
  assert.ok(runs[0].length > 300);
  assert.deepEqual(runs[0], runs[1]);
});

test("what is neither a path nor a cost is unreadable, and is shown", () => {
  const circular = {};
  circular.self = circular;
  for (const [value, shown] of [
    ["RRD", '"RRD"'],
    [true, "true"],
    [Number.NaN, "NaN"],
    [[[0, 0.5]], "[[0,0.5]]"],
    [[0, 1], "[0,1]"],
    [Promise.resolve(2), "Promise {…}"],
    [circular, "[object Object]"],
  ]) {
    const { cause, message } = testSolver(() => value);
    assert.equal(cause, "unreadable");
    assert.ok(message.startsWith(`It answers ${shown}, which`), message);
  }
});

test("one too many on one maze is not counting cells", () => {
  const { cause, grid } = testSolver((...question) => 2 * ((sound(...question)?.length ?? Infinity) - 1));
  assert.deepEqual([cause, grid.flat().length], ["wrong-length", 2]);
});

test("a program that solves another problem is told which", () => {
  const kingly = search({ diagonal: "always", moveCost: "uniform" });
  for (const [solver, says] of [
    [(grid, start) => sound(grid, start, [grid.length - 1, grid[0].length - 1]), /bottom right corner/],
    [(grid, start, [x, y]) => sound(grid, start, [y, x]), /rows and columns were swapped/],
    [
      (grid, ...ends) =>
        sound(
          grid.map((row) => row.fill(0)),
          ...ends,
        ),
      /as if there were no walls/,
    ],
    [kingly, /right if a diagonal move could squeeze/],
  ])
    assert.match(testSolver(solver).message, says);
});

test("of two bugs, the maze and the reason are about the same one", () => {
  const { cause, message } = testSolver((...question) => sound(...question).length);
  assert.equal(cause, "counts-cells");
  assert.match(message, /^It answers 2, but the cheapest path costs 1\. .* one too many/);
});

test("a lesson's link leads to the section that it names", () => {
  const { message } = testSolver(search({}, { bug: "stack" }));
  const [, title, page, id] = /See “(.+)”: (\S+)#(\S+)$/.exec(message);
  assert.ok(readFileSync(join(root, "dist", page), "utf8").includes(`id="${id}">${title}<`));
});

test("bad arguments are refused", () => {
  for (const [args, message] of [
    [["bfs"], /must be a function/],
    [[sound, null], /must be an object/],
    [[sound, { cost: true }], /Unknown option "cost"/],
    [[sound, { costs: 1 }], /costs must be a boolean/],
    [[sound, { diagonal: "yes" }], /no-corner-cutting/],
  ])
    assert.throws(() => testSolver(...args), { name: "MazeError", code: "invalid-option", message });
});
