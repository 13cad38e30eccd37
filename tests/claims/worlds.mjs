// Small seeded scenes, of mazes and of graphs, under every kind of setting.
import { CORNERS_NEEDED, GraphWorld, MazeWorld, WAYS } from "./oracle.mjs";

const TEXTBOOK = ["bfs", "dfs", "dijkstra", "greedy", "astar"];
const ALGORITHMS = {
  shortest: [...TEXTBOOK, "ida-star", "jps"],
  "all-exits": ["bfs", "dfs", "dijkstra", "auto"],
  "all-shortest": ["bfs", "dijkstra", "astar", "auto"],
  "all-paths": ["dfs", "auto"],
};

export const MODES = Object.keys(ALGORITHMS);

const picker =
  (random) =>
  (...options) =>
    random.pick(options);

export function searchKeys(random, mode) {
  const pick = picker(random);
  const [algorithm, rival] = [pick(...ALGORITHMS[mode]), pick(...ALGORITHMS[mode])];
  const canMeet = mode === "shortest" && ["bfs", "dijkstra", "astar"].includes(algorithm);
  return {
    mode,
    "tie-break": pick("low-h", "first-in", "last-in", "name"),
    "max-paths": pick(1, 2, 40),
    backtracking: pick(true, false),
    ...pick({ algorithm }, { compare: `${algorithm} ${rival}` }, { algorithm, bidirectional: canMeet }),
    ...(algorithm !== "auto" && rival !== "auto" ? pick({}, {}, {}, { "heuristic-weight": 2 }) : {}),
  };
}

export function conventionKeys(random) {
  const pick = picker(random);
  const maybe = (key, ...values) => pick({}, { [key]: pick(...values) });
  const algorithm = pick(...TEXTBOOK, "astar", "dfs", "dfs", "iddfs", "iddfs");
  const hasStack = algorithm.endsWith("dfs");
  return {
    mode: "shortest",
    ...pick({ algorithm }, { algorithm }, { compare: `${algorithm} ${pick("bfs", "astar")}` }),
    ...maybe("course", "cs188", "cs50", "aima"),
    ...pick(
      {},
      ...["drop", "replace", "reopen", "reopen", "skip", "path", "tree"].map((repeats) => ({ repeats })),
    ),
    ...pick({}, maybe("goal-test", "generation")),
    ...maybe("tie-break", "low-h", "first-in", "last-in", "name"),
    ...(hasStack ? { ...maybe("dfs-order", "first", "last"), backtracking: pick(true, false) } : {}),
    ...(algorithm === "dfs" ? maybe("depth-limit", 0, 2, 3, 5) : {}),
    "frontier-paths": true,
  };
}

export function randomMaze(random, keys) {
  const pick = picker(random);
  const diagonal = pick("never", "never", "never", ...Object.keys(CORNERS_NEEDED));
  const [height, width] = diagonal === "never" ? pick([1, 5], [3, 4], [4, 4], [3, 5]) : pick([2, 4], [3, 3]);
  const ground = pick("....#", "..#", "....239#");
  const cells = Array.from({ length: height * width }, () => pick(...ground));
  for (const marker of `${"G".repeat(pick(0, 1, 1, 2, 3))}S`) cells[pick(...cells.keys())] = marker;
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(""),
  );
  const isAuto = `${keys.algorithm} ${keys.compare}`.includes("auto");
  return new MazeWorld(rows, {
    ...keys,
    diagonal,
    "move-cost": pick("sqrt2", "sqrt2", "uniform", "10-14"),
    ...pick({}, { "neighbor-order": WAYS.toReversed().join(" ") }),
    closest: pick(true, false),
    coordinates: `${pick("row-col", "x-y")} ${pick("from-0", "from-1")} ${pick("y-down", "y-up")}`,
    ...(isAuto ? {} : pick({}, {}, {}, { heuristic: "manhattan" }, { heuristic: "zero" })),
  });
}

export function randomGraph(random, keys) {
  const pick = picker(random);
  const [size, costs, density] = [pick(3, 5, 6, 7), pick([1], [1, 2, 3], [0.5, 1, 2, 7, 9]), pick(2, 3, 4)];
  const numbers = [...Array(size).keys()];
  const pairs = numbers.flatMap((from) => numbers.map((to) => [from, to]));
  const edges = pairs
    .filter(() => pick(...Array(density).keys()) === 0)
    .map((pair) => [...pair, pick(...costs)]);
  const goals = pick([size - 1], [size - 1], [size - 1, 1], pick([0, 2], [2]));
  const withoutJumps = Object.entries(keys).map(([key, value]) => [
    key,
    value.replace?.(/jps/g, "astar") ?? value,
  ]);
  const graph = (estimates) =>
    new GraphWorld(pick(edges, edges.toReversed()), estimates, goals, Object.fromEntries(withoutJumps));
  const blind = graph(numbers.map(() => 0));
  const truth = (number) => Math.min(20, blind.cheapestFrom(blind.open[number]));
  return graph(
    numbers.map(
      pick(
        () => 0,
        truth,
        (number) => pick(0, truth(number)),
        () => pick(0, 1, 4, 9),
      ),
    ),
  );
}
