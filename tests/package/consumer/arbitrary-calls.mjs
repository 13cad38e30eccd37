// Throws arbitrary values at every public function, and prints how many calls had each outcome.
// The variables SEED and ROUNDS give other and longer runs.
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { Maze, MazeError, Network, solve, solveGraph } from "mazewalk";
import { arbitrary, arbitraryText, below, pick, SABOTAGE } from "./arbitrary-values.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 120);
const TEXT = "S..\n...\n..G";
let maze;

const integer = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
const real = (least, most) => (value) => typeof value === "number" && value >= least && value <= most;
const optional = (isValid) => (value) => value === undefined || isValid(value);
const isFlag = (value) => typeof value === "boolean";
const isString = (value) => typeof value === "string";
const isIndex = integer(0, 2);
const isEntry = (value) => integer(0, 65535)(value) || isFlag(value) || isString(value);
const isPositive = real(Number.MIN_VALUE, Number.MAX_VALUE);

const withOption = (key) => (value) => maze.solve(null, "shortest", { [key]: value });
const generateWith = (key) => (value) => Maze.generate("prim", { rows: 3, cols: 3, seed: 1, [key]: value });
const flatWith = (change) => new Maze({ rows: 1, cols: 2, walls: [0, 0], ...change });
const imageWith = (change) => Maze.fromImage({ width: 1, height: 1, data: [255, 255, 255, 255], ...change });

/** A sound call with one hole in it, and the only values with which it may succeed. */
const HOLES = [
  [(value) => solve(TEXT, [value, 0], "shortest"), isIndex],
  [(value) => maze.count({ row: 0, col: value }, "all-paths"), isIndex],
  [(value) => maze.distances([0, value]), isIndex],
  [(value) => maze.solve(null, "shortest", { goals: [[0, value]] }), isIndex],
  [(value) => maze.solve(null, value), isString],
  [(value) => maze.solve(null, "shortest", { neighborOrder: [value] }), isString],
  ...["algorithm", "diagonal", "moveCost", "heuristic", "tieBreak"].map((key) => [
    withOption(key),
    optional(isString),
  ]),
  ...["bidirectional", "closest", "recordOrder"].map((key) => [withOption(key), optional(isFlag)]),
  [withOption("heuristicWeight"), optional(real(0, 1e6))],
  [withOption("maxPaths"), optional((value) => value === Infinity || integer(1, Infinity)(value))],
  ...["isWall", "costAt", "centerOf"].map((name) => [(value) => maze[name]([value, 1]), isIndex]),
  [(value) => maze.setWall([1, value], true), isIndex],
  [(value) => maze.setWall([1, 1], value), isFlag],
  [(value) => maze.setCost([value, 1], 2), isIndex],
  [(value) => maze.setCost([1, 1], value), integer(1, 65535)],
  [(value) => maze.cellAt({ x: value, y: 0 }), Number.isFinite],
  [(value) => maze.cellAt({ x: 0, y: 0 }, { cellSize: value }), optional(isPositive)],
  [(value) => maze.centerOf([0, 0], { origin: { x: 0, y: value } }), Number.isFinite],
  [(value) => new Maze([[1, value]]), isEntry],
  [(value) => new Maze([["S", value]]), isEntry],
  [(value) => new Maze([[1]], { numbers: value }), optional(isString)],
  [(value) => flatWith({ rows: value }), integer(1, 1)],
  [(value) => flatWith({ walls: [0, value] }), (value) => integer(0, 1)(value) || isFlag(value)],
  [(value) => flatWith({ costs: [1, value] }), integer(1, 65535)],
  [(value) => imageWith({ width: value }), integer(1, 1)],
  [(value) => imageWith({ data: [255, value, 255, 255] }), integer(0, 255)],
  [generateWith("rows"), integer(1, 2 ** 24)],
  [generateWith("seed"), optional(integer(0, Number.MAX_SAFE_INTEGER))],
  [generateWith("loops"), optional(real(0, 1))],
  [withOption("size"), optional(integer(1, 1))],
  [(value) => maze.route([0, 0], [value, 1], { closest: true }), isIndex],
  [(value) => maze.route([0, 0], [2, 2], { avoid: [[1, value]] }), isIndex],
  [(value) => maze.route([0, 0], [2, 2], { anyAngle: value }), optional(isFlag)],
  [(value) => maze.reachable([0, 0], value), real(0, Infinity)],
  [(value) => maze.field([[0, 0]]).next([value, 0]), isIndex],
  [(value) => maze.lineOfSight([0, 0], [0, value]), isIndex],
  [withOption("depthLimit"), optional(integer(0, Infinity))],
  [(value) => new Network([["a", "b", value]]), optional(real(0, 1e18))],
  [(value) => new Network([["a", value]]), (value) => isString(value) || Number.isFinite(value)],
  [(value) => new Network("a -> b", { estimates: { a: value } }), real(0, 1e18)],
  [(value) => solveGraph({ a: { b: value } }, "a", "b"), isPositive],
  [(value) => solveGraph({ a: [value] }, "a", "b"), isString],
  [(value) => solveGraph({ a: ["b"] }, value, "b"), isString],
];

const method =
  (name) =>
  (...args) =>
    maze[name](...args);

/** Every public function, with sound arguments to be spoilt. */
const CALLS = [
  [solve, TEXT, [0, 0], "all-shortest", {}],
  [solveGraph, { a: ["b"] }, "a", "b"],
  [(...args) => new Maze(...args), TEXT, {}],
  [(...args) => new Network(...args), "a -> b", {}],
  [(...args) => new Network("goals: b\na -> b").solve(...args), "a", "all-paths", {}],
  [(...args) => new Network("goals: b\na -> b").checkEstimates(...args), ["b"]],
  [(...args) => new Network("a -> b").setEdge(...args), "a", "c", 1],
  [Maze.fromImage, { width: 1, height: 1, data: [0, 0, 0, 0] }],
  [Maze.generate, "caves", { rows: 4, cols: 4, seed: 1 }],
  ...["solve", "count"].map((name) => [method(name), [0, 0], "all-paths", {}]),
  ...["distances", "centerOf"].map((name) => [method(name), [0, 0], {}]),
  ...["isWall", "costAt", "toString", "dispose"].map((name) => [method(name), [0, 0]]),
  ...["route", "lineOfSight"].map((name) => [method(name), [0, 0], [2, 2], {}]),
  [method("reachable"), [0, 0], 2, {}],
  [method("field"), [[0, 0]], {}],
  [method("setWall"), [1, 1], true],
  [method("setCost"), [1, 1], 2],
  [method("cellAt"), { x: 0, y: 0 }, {}],
];

const outcomes = {};

function outcomeOf(call, args) {
  try {
    const result = call(...args);
    if (result instanceof Maze) result.dispose();
    return "result";
  } catch (error) {
    assert.ok(error instanceof MazeError, error);
    assert.ok(error.code !== "internal" || error.cause === SABOTAGE, error);
    assert.equal(String(maze), TEXT, "A refused call changed the maze.");
    return error.code;
  }
}

function attempt(call, args, isValid = () => true) {
  maze = new Maze(TEXT);
  try {
    const outcome = outcomeOf(call, args);
    assert.ok(outcome !== "result" || isValid(...args), "A value was coerced.");
    assert.equal(solve(TEXT, null, "shortest").paths[0].steps, 4);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  } catch (cause) {
    throw new Error(`${call} with ${inspect(args, { showProxy: true, depth: 5 })}`, { cause });
  }
  maze.dispose();
}

for (let round = 0; round < ROUNDS; round++) {
  for (const [call, isValid] of HOLES) attempt(call, [arbitrary()], isValid);
  for (const [call, ...sound] of CALLS)
    attempt(
      call,
      sound.map((arg) => (below(2) ? arbitrary() : arg)),
    );
  for (let texts = 0; texts < 8; texts++)
    attempt(solve, [arbitraryText(), null, pick(["shortest", "all-exits"])]);
}
console.log(JSON.stringify(outcomes));
