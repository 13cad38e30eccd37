// Questions just beside the easy one, of one goal and equal costs, and routes over terrain.
import { flood, isOpen } from "./check.mjs";
import { mazewalk, mazewalkRoute } from "./contenders.mjs";
import { dice, sample } from "./maps.mjs";
import { printTable, race, ratioRow } from "./timing.mjs";

const STARTS = 3;

/** A few of the scenarios' starts, each with several of their goals: one flood prices all the routes from a start. */
function pricedQueries(map, hasDiagonals, count, goalsAt = (goal) => [goal]) {
  const goals = sample(map.queries, count).map(({ goal }) => goal);
  return sample(map.queries, STARTS).flatMap(({ start }, turn) => {
    const costTo = flood(map, start, hasDiagonals);
    return goals
      .filter((goal, at) => at % STARTS === turn && Number.isFinite(costTo(goal)))
      .map((goal) => ({ start, goal, goals: goalsAt(goal), cost: Math.min(...goalsAt(goal).map(costTo)) }));
  });
}

const withCosts = (map, costAt) => ({
  ...map,
  costs: map.walls.map((walls, row) => walls.map((_, col) => costAt(row, col))),
});

/** Squares of one cost each, picked from `palette`. */
function squares(side, palette) {
  const [below, picked] = [dice(11), []];
  return (row, col) => {
    const square = Math.floor(row / side) * 1024 + Math.floor(col / side);
    picked[square] ??= palette[below(palette.length)];
    return picked[square];
  };
}

/** Each case makes two contenders, each with its queries: the easy question, and the one beside it. */
const CLIFFS = {
  "one cell of cost 2, off the routes": (map, hasDiagonals, count) => {
    const [easy, queries] = [mazewalk(map, hasDiagonals), pricedQueries(map, hasDiagonals, count)];
    const cells = queries.flatMap((query) => easy.solve(query).paths[0].cells);
    const used = new Set(cells.map(({ row, col }) => String([row, col])));
    const spare = map.queries.findLast(({ goal }) => !used.has(String(goal))).goal;
    const dear = withCosts(map, (row, col) => (row === spare[0] && col === spare[1] ? 2 : 1));
    return [
      [easy, queries],
      [mazewalk(dear, hasDiagonals), queries],
    ];
  },
  "eight goals together, against one": (map, hasDiagonals, count) => {
    const around = ([row, col]) =>
      [0, 1, 2, 3, 5, 6, 7, 8]
        .map((way) => [row + Math.floor(way / 3) - 1, col + (way % 3) - 1])
        .filter((cell) => isOpen(map, ...cell));
    const ours = mazewalk(map, hasDiagonals);
    return [undefined, around].map((goalsAt) => [ours, pricedQueries(map, hasDiagonals, count, goalsAt)]);
  },
  "costs 10 and 20, against 1 and 2": (map, hasDiagonals, count) => {
    const low = withCosts(map, squares(32, [1, 1, 1, 1, 1, 1, 1, 2]));
    const high = withCosts(map, (row, col) => 10 * low.costs[row][col]);
    const queries = pricedQueries(low, hasDiagonals, count);
    return [
      [mazewalk(low, hasDiagonals), queries],
      [mazewalk(high, hasDiagonals), queries.map((query) => ({ ...query, cost: 10 * query.cost }))],
    ];
  },
};

/** A contender that has queries of its own, and is given only their places. */
const bound = ([{ solve, check }, queries]) => ({
  solve: (at) => solve(queries[at]),
  check: (answer, at) => check(answer, queries[at]),
});

const header = (first, maps) => [first, ...maps.map((map) => map.name), "geometric mean"];
const MOVES = [
  ["4-way", false],
  ["8-way", true],
];

export function cliffs(maps, { queries, rounds }) {
  const rows = Object.entries(CLIFFS).flatMap(([name, make]) =>
    MOVES.map(([moves, hasDiagonals]) => {
      const ratios = maps.map((map) => {
        const pair = make(map, hasDiagonals, Math.ceil(queries / 2));
        const [easy, beside] = race(pair.map(bound), [...pair[0][1].keys()], rounds);
        return beside.micros / easy.micros;
      });
      return ratioRow(`${name}, ${moves}`, ratios);
    }),
  );
  printTable("Under auto, beside one goal and equal costs", header("Times as long", maps), rows);
}

const TERRAINS = {
  "roads, and 32×32 patches": () => {
    const patches = squares(32, [2, 2, 4, 8]);
    return (row, col) => (row % 64 < 2 || col % 64 < 2 ? 1 : patches(row, col));
  },
  "round patches": () => (row, col) => {
    const height = Math.sin(row / 19 + 2 * Math.sin(col / 27)) + Math.sin(col / 23 + 2 * Math.cos(row / 31));
    return height > 1 ? 8 : height > 0 ? 3 : 1;
  },
  "one cell in 300 dear": () => squares(1, [2, ...new Array(299).fill(1)]),
  "every cell at random": () => squares(1, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
};

export function terrain(maps, { queries, rounds }) {
  const rows = Object.entries(TERRAINS).flatMap(([name, makeCosts]) => {
    const grounds = maps.map((map) => withCosts(map, makeCosts()));
    return MOVES.flatMap(([moves, hasDiagonals]) => {
      const results = grounds.map((map) => {
        const field = [
          mazewalk(map, hasDiagonals, "astar"),
          mazewalk(map, hasDiagonals),
          mazewalkRoute(map, hasDiagonals),
        ];
        field[2].prepare();
        return race(field, pricedQueries(map, hasDiagonals, Math.ceil(queries / 4)), rounds);
      });
      const gains = (at) => results.map((result) => result[0].micros / result[at].micros);
      return [ratioRow(`${name}, ${moves}`, gains(1)), ratioRow("  prepared", gains(2))];
    });
  });
  printTable("Auto over terrain", header("Times as fast as our astar", maps), rows);
}
