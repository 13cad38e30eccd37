// The named algorithms and the smallest calls, beside another build of the package if one is given.
import assert from "node:assert/strict";
import * as ours from "../../pkg/index.js";
import { isSameCost, pathCost } from "./check.mjs";
import { mazewalk } from "./contenders.mjs";
import { sample } from "./maps.mjs";
import { geometricMean, printTable, race, times } from "./timing.mjs";

const HEADER = ["this build", "the other", "times as fast"];
const cellsOf = ([mine, theirs]) => (theirs ? [mine, theirs, times(theirs / mine)] : [mine]);

/** These promise a legal path and its true cost, but over √2 diagonals not the cheapest. */
const INEXACT = ["bfs", "dfs", "greedy"];

export function named(maps, other, { queries, rounds }) {
  const builds = other ? [ours, other] : [ours];
  const rows = ["auto", "jps", "astar", "dijkstra", ...INEXACT].map((algorithm) => {
    const results = maps.map((map) => {
      const field = builds.map((build) => mazewalk(map, true, algorithm, build));
      const isLegal = ({ paths: [path] }, query) =>
        assert.ok(isSameCost(pathCost(map, query, path.cells, true), path.cost)) ?? true;
      if (INEXACT.includes(algorithm)) for (const contender of field) contender.check = isLegal;
      return race(field, sample(map.queries, Math.ceil(queries / 4)), rounds);
    });
    return [
      algorithm,
      ...cellsOf(builds.map((_, at) => geometricMean(results.map((result) => result[at].micros)))),
    ];
  });
  printTable("Each algorithm, 8-way: geometric means over the maps", ["µs a query", ...HEADER], rows);
}

const BATCH = 2000;
const open = (side) => Array.from({ length: side }, () => new Array(side).fill(0));

/** Each makes a call, and what it must return. */
const CALLS = {
  "a short query on 64×64": ({ Maze }) => {
    const maze = new Maze(open(64));
    return [() => maze.solve([30, 30], "shortest", { goals: [[33, 35]] }).paths[0].steps, 8];
  },
  "the same, 8-way": ({ Maze }) => {
    const [maze, diagonal] = [new Maze(open(64)), "no-corner-cutting"];
    return [() => maze.solve([30, 30], "shortest", { goals: [[33, 35]], diagonal }).paths[0].steps, 5];
  },
  setWall: ({ Maze }) => {
    const maze = new Maze(open(64));
    return [
      (at) => maze.setWall([5, at % 63], at % 2 === 0) ?? (at < BATCH - 1 || !maze.isWall([5, at % 63])),
      true,
    ];
  },
  "solve on 8×8 arrays": ({ solve }) => {
    const grid = open(8);
    return [() => solve(grid, [0, 0], "shortest", { goals: [[7, 7]] }).paths[0].steps, 14];
  },
};

/** A call takes less time than reading the clock may, so they are timed in batches. */
export function calls(other, { rounds }) {
  const rows = Object.entries(CALLS).map(([name, make]) => {
    const field = (other ? [ours, other] : [ours]).map(make).map(([call, expected]) => ({
      solve() {
        let right = 0;
        for (let at = 0; at < BATCH; at++) right += Number(call(at) === expected);
        return right;
      },
      check: (right) => assert.equal(right, BATCH) ?? true,
    }));
    return [name, ...cellsOf(race(field, [0], 10 * rounds).map(({ micros }) => micros / BATCH))];
  });
  printTable("The smallest calls", ["µs a call", ...HEADER], rows);
}
