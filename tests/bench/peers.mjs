// The races against other npm packages, and the check of every scenario.
import { flood } from "./check.mjs";
import * as contenders from "./contenders.mjs";
import { sample } from "./maps.mjs";
import { figure, geometricMean, printTable, race, timed } from "./timing.mjs";

/** `names` are the peers', and `run(map)` returns what `race` does, with ours first. */
function compare(title, names, maps, run, extraRows = []) {
  const results = maps.map(run);
  const rows = [["mazewalk", ...results.map(([ours]) => ours.micros)]];
  names.forEach((name, at) => {
    const theirs = results.map((result) => result[at + 1]);
    const ratios = theirs.map(({ micros }, map) => micros / results[map][0].micros);
    rows.push(
      [name, ...theirs.map(({ micros }) => micros)],
      ["  ratio", ...[...ratios, geometricMean(ratios)].map((ratio) => `${figure(ratio)}×`)],
      ["  not the cheapest", ...theirs.map(({ dearer }) => String(dearer))],
    );
  });
  printTable(
    title,
    ["µs a query", ...maps.map((map) => map.name), "geometric mean"],
    [...rows, ...extraRows],
  );
}

export function eightWay(maps, { queries, rounds }) {
  compare("Maze.solve, 8-way without corner cutting", ["PathFinding.js A*"], maps, (map) =>
    race([contenders.mazewalk(map, true), contenders.pathFinding(map)], sample(map.queries, queries), rounds),
  );
}

export function fourWay(maps, { queries, rounds }) {
  const preparation = [["mazewalk, new Maze (ms)"], ["l1-path-finder, preprocessing (ms)"]];
  const run = (map) => {
    const priced = (query) => ({ ...query, cost: flood(map, query.start, false)(query.goal) });
    const made = [() => contenders.mazewalk(map, false), () => contenders.l1PathFinder(map)].map(timed);
    for (const [at, [, millis]] of made.entries()) preparation[at].push(millis);
    // A round of these is short, so more of them steady the median at little cost.
    return race(
      made.map(([contender]) => contender),
      sample(map.queries, queries).map(priced),
      5 * rounds,
    );
  };
  compare("Maze.solve, 4-way", ["l1-path-finder"], maps, run, preparation);
}

export function oneShot(maps, { queries, rounds }) {
  compare("solve on nested arrays, 8-way, reading the grid each time", ["PathFinding.js A*"], maps, (map) =>
    race(
      [contenders.mazewalkOneShot(map), contenders.pathFindingOneShot(map)],
      sample(map.queries, queries),
      rounds,
    ),
  );
}

export function others(maps, { queries, rounds }) {
  const names = ["easystarjs", "ngraph.path A*", "ngraph.path NBA*"];
  compare(`Maze.solve, 8-way, up to ${queries} queries a map`, names, maps, (map) => {
    const field = [contenders.mazewalk(map, true), contenders.easyStar(map), ...contenders.ngraph(map)];
    return race(field, sample(map.queries, queries), rounds);
  });
}

export function scenarios(maps) {
  const rows = ["astar", "jps", "auto"].map((algorithm) => [
    `${algorithm}, µs a query`,
    ...maps.map((map) => race([contenders.mazewalk(map, true, algorithm)], map.queries, 1)[0].micros),
  ]);
  printTable(
    "Every scenario, 8-way: each path was legal and had the listed cost",
    ["", ...maps.map((map) => map.name)],
    [["scenarios", ...maps.map((map) => String(map.queries.length))], ...rows],
  );
}
