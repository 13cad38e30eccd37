// What a game asks of a maze, against what its author would write by hand. docs/games.md explains the tables.
import assert from "node:assert/strict";
import { Maze } from "../../pkg/index.js";
import {
  assertNear,
  cellOf,
  checkLegs,
  checkRoute,
  forTank,
  groundOf,
  indexOf,
  withWalls,
} from "./games/answers.mjs";
import { bfs, dijkstra, thetaStar } from "./games/by-hand.mjs";
import { garbage, raceOnCpu } from "./games/measure.mjs";
import { dice, sample } from "./maps.mjs";
import { figure, geometricMean, printTable } from "./timing.mjs";

const diagonal = "no-corner-cutting";
const EIGHT_WAY = { diagonal };
/** It needs more digits than the other figures. */
const LENGTH = "length ÷ Theta*'s";

/** `measure(map)` returns an object of figures, with none where a map has no such case. */
function overMaps(title, maps, measure) {
  const results = maps.map((map) => measure({ ...map, ground: groundOf(map) }));
  const names = [...new Set(results.flatMap(Object.keys))];
  const mean = (name) => geometricMean(results.flatMap((result) => result[name] ?? []));
  const row = (label, figureOf) => [
    label,
    ...names.map((name) => (name === LENGTH ? figureOf(name).toFixed(4) : figureOf(name))),
  ];
  const rows = maps.map((map, at) => row(map.name, (name) => results[at][name]));
  printTable(title, ["", ...names], [...rows, row("geometric mean", mean)]);
}

/** Patches of 16×16 cells that cost from 1 to 5. */
function withTerrain(ground) {
  const below = dice(11);
  const patches = Array.from({ length: 4096 }, () => 1 + below(5));
  const patchOf = ([row, col]) => patches[((row >> 4) * 64 + (col >> 4)) % patches.length];
  return { ...ground, costs: Uint16Array.from(ground.walls, (_, at) => patchOf(cellOf(ground, at))) };
}

export function floods(maps, { rounds }) {
  overMaps("How many times as fast as a BFS by hand or, with diagonals or costs, Dijkstra's", maps, (map) => {
    const sources = sample(map.queries, 2).map(({ start }) => start);
    const cases = [
      ["4-way", map.ground, 4],
      ["8-way", map.ground, 8],
      ["4-way costs", withTerrain(map.ground), 4],
      ["8-way costs", withTerrain(map.ground), 8],
    ];
    const figures = cases.flatMap(([name, ground, ways]) => {
      const [maze, options] = [new Maze(ground), ways === 8 ? EIGHT_WAY : {}];
      const flood = (source, isInward) => dijkstra(ground, indexOf(ground, source), ways, isInward);
      const checker = (isInward) => (costs, source) => {
        for (const [at, cost] of flood(source, isInward).entries()) {
          assertNear(costs[at] < 0 ? Number.POSITIVE_INFINITY : costs[at], cost);
        }
      };
      const theirs =
        name === "4-way"
          ? (source) => bfs(ground, indexOf(ground, source))
          : (source) => flood(source, false);
      const contenders = [
        { solve: theirs, check: checker(false) },
        { solve: (source) => maze.field([source], options).costs, check: checker(true) },
        { solve: (source) => maze.distances(source, options), check: checker(false) },
      ];
      const [byHand, field, distances] = raceOnCpu(contenders, sources, rounds);
      maze.dispose();
      return [
        [`field, ${name}`, byHand / field],
        [`distances, ${name}`, byHand / distances],
      ];
    });
    return Object.fromEntries(figures);
  });
}

/** A square that repeats one 64×64 tile with a fifth of its cells walls. */
function tiled(side) {
  const below = dice(3);
  const tile = Uint8Array.from({ length: 64 * 64 }, () => Number(below(5) === 0));
  const walls = new Uint8Array(side * side).map(
    (_, at) => tile[(Math.floor(at / side) % 64) * 64 + (at % 64)],
  );
  return { rows: side, cols: side, walls };
}

/** Open cells among the middle 16×16 of the tile. */
function middleCells(tile, count, seed) {
  const below = dice(seed);
  const cells = Array.from({ length: 3 * count }, () => [24 + below(16), 24 + below(16)]);
  return cells.filter((cell) => tile.walls[indexOf(tile, cell)] === 0).slice(0, count);
}

export function ranges({ rounds }) {
  const tile = tiled(64);
  const mazes = [new Maze(tile), new Maze(tiled(4096))];
  const rows = [5, 10, 20].map((maxCost) => {
    const contenders = mazes.map((maze) => {
      const offset = 64 * Math.floor(maze.rows / 128);
      return {
        solve: ([row, col]) => maze.reachable([row + offset, col + offset], maxCost, EIGHT_WAY),
        check(range, start) {
          const costs = dijkstra(tile, indexOf(tile, start), 8, false);
          assert.equal(range.length, costs.filter((cost) => cost <= maxCost).length);
          for (const { row, col, cost } of range)
            assertNear(cost, costs[indexOf(tile, [row - offset, col - offset])]);
        },
      };
    });
    const [small, large] = raceOnCpu(contenders, middleCells(tile, 50, 5), rounds);
    return [`within ${maxCost}`, small, large, `${figure(large / small)}×`];
  });
  for (const maze of mazes) maze.dispose();
  printTable("reachable, 8-way", ["µs a query", "64×64", "4096×4096", "ratio"], rows);
}

/** A contender that routes each query as `vary` changes it, on the ground that it then has. */
function router(maze, ground, queries, vary) {
  const varied = new Map(
    queries.map((query) => [query, { ground, options: EIGHT_WAY, ...query, ...vary(query) }]),
  );
  return {
    solve(query) {
      const { start, goal, options } = varied.get(query);
      return maze.route(start, goal, options);
    },
    check(route, query) {
      const { ground, options, ...ends } = varied.get(query);
      checkRoute(ground, ends, route, options.closest);
    },
  };
}

export function obstacles(maps, { queries: count, rounds }) {
  overMaps(
    "8-way routes: µs for a plain one, and the others as multiples of it",
    maps,
    ({ ground, queries: all }) => {
      const queries = sample(all, Math.ceil(count / 5));
      const slowdown = (ground, vary, among = queries) => {
        const maze = new Maze(ground);
        const contenders = [() => ({}), vary].map((change) => router(maze, ground, among, change));
        const [plain, varied] = raceOnCpu(contenders, among, rounds);
        maze.dispose();
        return { plain, times: varied / plain };
      };
      const closest = { diagonal, closest: true };
      const wall = slowdown(ground, ({ goal }) => ({ goal: nearestWall(ground, goal), options: closest }));

      const below = dice(13);
      const open = [...ground.walls.keys()].filter((index) => ground.walls[index] === 0);
      const avoiding = slowdown(ground, ({ start }) => {
        const avoid = Array.from({ length: 50 }, () => cellOf(ground, open[below(open.length)]));
        const others = avoid.filter((cell) => String(cell) !== String(start));
        return { options: { diagonal, avoid }, ground: withWalls(ground, others) };
      });

      const tank = forTank(ground);
      const hasRoute = ({ start, goal }) =>
        tank.walls[indexOf(tank, start)] === 0 && bfs(tank, indexOf(tank, start))[indexOf(tank, goal)] > 0;
      const roomy = sample(sample(all, 5 * queries.length).filter(hasRoute), queries.length);
      const large = () => ({ options: { diagonal, size: 2 }, ground: tank });
      return {
        plain: wall.plain,
        "closest, wall": wall.times,
        "closest, island": islandMicros(ground, queries, rounds) / wall.plain,
        "avoid 50": avoiding.times,
        ...(roomy.length > 0 && { "size 2": slowdown(ground, large, roomy).times }),
      };
    },
  );
}

function nearestWall(ground, [row, col]) {
  const gap = (index) => (Math.floor(index / ground.cols) - row) ** 2 + ((index % ground.cols) - col) ** 2;
  const nearer = (best, wall, index) => (wall && gap(index) < gap(best) ? index : best);
  return cellOf(ground, ground.walls.reduce(nearer, ground.walls.indexOf(1)));
}

/** Each query has a maze of its own, in which a ring of walls shuts its goal in. */
function islandMicros(ground, queries, rounds) {
  const islands = queries.flatMap(({ start, goal }) => {
    const away = ([row, col]) => Math.max(Math.abs(row - goal[0]), Math.abs(col - goal[1]));
    const square = Array.from({ length: 25 }, (_, at) => [
      goal[0] - 2 + Math.floor(at / 5),
      goal[1] - 2 + (at % 5),
    ]);
    const isInside = ([row, col]) => row >= 0 && row < ground.rows && col >= 0 && col < ground.cols;
    const ringed = withWalls(
      ground,
      square.filter((cell) => away(cell) === 2 && isInside(cell)),
    );
    return away(start) > 2 ? [{ start, goal, ringed, maze: new Maze(ringed) }] : [];
  });
  const options = { diagonal, closest: true };
  const contender = {
    solve: ({ maze, start, goal }) => maze.route(start, goal, options),
    check: (route, island) => checkRoute(island.ringed, island, route, true),
  };
  const [micros] = raceOnCpu([contender], islands, rounds);
  for (const { maze } of islands) maze.dispose();
  return micros;
}

export function anyAngle(maps, { queries: count, rounds }) {
  overMaps("Any-angle routes against Theta* by hand", maps, ({ ground, queries: all }) => {
    const queries = sample(
      all.filter(({ cost }) => cost > 0),
      Math.ceil(count / 5),
    );
    const [maze, theta] = [new Maze(ground), thetaStar(ground)];
    const [ours, theirs] = [[], []];
    const contenders = [
      {
        solve: ({ start, goal }) => maze.route(start, goal, { anyAngle: true }),
        check(route, { start, goal, cost }) {
          assert.deepEqual(checkLegs(ground, start, route, false), goal);
          // Some published costs are rounded to two decimals.
          assert.ok(route.cost <= cost + 0.01);
          ours.push(route.cost);
        },
      },
      {
        solve: ({ start, goal }) => theta(indexOf(ground, start), indexOf(ground, goal)),
        check: (length, { cost }) => assert.ok(length <= cost + 0.01) ?? theirs.push(length),
      },
    ];
    const [micros, thetaMicros] = raceOnCpu(contenders, queries, rounds);
    maze.dispose();
    const share = ours.reduce((sum, length, at) => sum + length / theirs[at], 0) / ours.length;
    return { µs: micros, "Theta*, µs": thetaMicros, "times as fast": thetaMicros / micros, [LENGTH]: share };
  });
}

export function shortRoutes({ rounds }) {
  const tile = tiled(64);
  const maze = new Maze(tile);
  const goals = middleCells(tile, 200, 6);
  const rows = [4, 8].map((ways) => {
    const options = ways === 8 ? EIGHT_WAY : {};
    const priced = (start, at) => {
      const cost = dijkstra(tile, indexOf(tile, start), ways, false)[indexOf(tile, goals[at])];
      return { start, goal: goals[at], cost, asked: { ...options, goals: [goals[at]] } };
    };
    const queries = middleCells(tile, 200, 5)
      .map(priced)
      .filter(({ cost }) => cost < 48);
    const contenders = [
      {
        solve: ({ start, asked }) => maze.solve(start, "shortest", asked),
        check: ({ paths }, { cost }) => assertNear(paths[0].cost, cost),
      },
      {
        solve: ({ start, goal }) => maze.route(start, goal, options),
        check(route, { start, goal, cost }) {
          assert.deepEqual(checkLegs(tile, start, route, true), goal);
          assertNear(route.cost, cost);
        },
      },
    ];
    const micros = raceOnCpu(contenders, queries, 3 * rounds);
    return [`${ways}-way`, ...micros, ...contenders.map((contender) => garbage(contender, queries))];
  });
  printTable("Short queries", ["", "solve, µs", "route, µs", "solve, bytes", "route, bytes"], rows);
}

export function games(maps, settings) {
  floods(maps, settings);
  ranges(settings);
  obstacles(maps, settings);
  anyAngle(maps, settings);
  shortRoutes(settings);
}
