// The races against other npm packages, and the check of every scenario.
import { flood } from "./check.mjs";
import * as contenders from "./contenders.mjs";
import { sample } from "./maps.mjs";
import { figure, printTable, race, ratioRow, timed } from "./timing.mjs";

/** `names` are the peers', and `run(map)` returns what `race` does, with ours first. */
function compare(title, names, maps, run) {
  const results = maps.map(run);
  const rows = [["mazewalk", ...results.map(([ours]) => ours.micros)]];
  names.forEach((name, at) => {
    const theirs = results.map((result) => result[at + 1]);
    rows.push(
      [name, ...theirs.map(({ micros }) => micros)],
      ratioRow(
        "  ratio",
        theirs.map(({ micros }, map) => micros / results[map][0].micros),
      ),
      ["  not the cheapest", ...theirs.map(({ dearer }) => String(dearer))],
    );
  });
  printTable(title, ["µs a query", ...maps.map((map) => map.name), "geometric mean"], rows);
}

/** Each of our three ways to one route against a peer, which `makePeer(map)` sets up. */
function compareRoutes(title, name, makePeer, maps, hasDiagonals, queriesOn, rounds) {
  const results = maps.map((map) => {
    const [peer, settingUp] = timed(() => makePeer(map));
    const routes = [0, 1].map(() => contenders.mazewalkRoute(map, hasDiagonals));
    const [hasBuilt, preparing] = timed(routes[1].prepare);
    const [theirs, ...ours] = race(
      [peer, contenders.mazewalk(map, hasDiagonals), ...routes],
      queriesOn(map),
      rounds,
    );
    return { theirs, ours, settingUp, preparing: `${figure(preparing)}${hasBuilt ? "" : ", false"}` };
  });
  printTable(
    title,
    ["µs a query", ...maps.map((map) => map.name), "geometric mean"],
    [
      [name, ...results.map(({ theirs }) => theirs.micros)],
      ["  not the cheapest", ...results.map(({ theirs }) => String(theirs.dearer))],
      ["  setting up, ms", ...results.map(({ settingUp }) => settingUp)],
      ...["solve", "route", "route, prepared"].flatMap((call, at) => [
        [call, ...results.map(({ ours }) => ours[at].micros)],
        ratioRow(
          "  ratio",
          results.map(({ theirs, ours }) => theirs.micros / ours[at].micros),
        ),
      ]),
      ["  prepare, ms", ...results.map(({ preparing }) => preparing)],
    ],
  );
}

export function eightWay(maps, { queries, rounds }) {
  const queriesOn = (map) => sample(map.queries, queries);
  compareRoutes(
    "8-way without corner cutting",
    "PathFinding.js A*",
    contenders.pathFinding,
    maps,
    true,
    queriesOn,
    rounds,
  );
}

export function fourWay(maps, { queries, rounds }) {
  const queriesOn = (map) =>
    sample(map.queries, queries).map((query) => ({
      ...query,
      cost: flood(map, query.start, false)(query.goal),
    }));
  // A round of these is short, so more of them steady the median at little cost.
  compareRoutes("4-way", "l1-path-finder", contenders.l1PathFinder, maps, false, queriesOn, 5 * rounds);
}

/** For peers that take a tenth of a second. */
const fewOf = (queries) => Math.ceil(queries / 8);

export function oneShot(maps, { queries, rounds }) {
  compare("solve on nested arrays, 8-way, reading the grid each time", ["PathFinding.js A*"], maps, (map) =>
    race(
      [contenders.mazewalkOneShot(map), contenders.pathFindingOneShot(map)],
      sample(map.queries, fewOf(queries)),
      rounds,
    ),
  );
}

export function others(maps, { queries, rounds }) {
  const names = ["easystarjs", "ngraph.path A*", "ngraph.path NBA*"];
  compare(`Maze.solve, 8-way, up to ${fewOf(queries)} queries a map`, names, maps, (map) => {
    const field = [contenders.mazewalk(map, true), contenders.easyStar(map), ...contenders.ngraph(map)];
    return race(field, sample(map.queries, fewOf(queries)), rounds);
  });
}

export function scenarios(maps) {
  const results = maps.map((map) => {
    const field = [contenders.mazewalk(map, true), contenders.mazewalkRoute(map, true)];
    field[1].prepare();
    return race(field, map.queries, 1);
  });
  const rows = ["solve", "route, prepared"].map((call, at) => [
    `${call}, µs a query`,
    ...results.map((result) => result[at].micros),
  ]);
  printTable(
    "Every scenario, 8-way: each path was legal and had the listed cost",
    ["", ...maps.map((map) => map.name)],
    [["scenarios", ...maps.map((map) => String(map.queries.length))], ...rows],
  );
}
