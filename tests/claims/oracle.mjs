// Small seeded scenes, and the truth about each by exhaustion. None of it shares code with the solver.

export const isClose = (one, other) => Math.abs(one - other) < 1e-6;

const name = (row, col) => `(${row},${col})`;
const coordinates = (cell) => cell.slice(1, -1).split(",").map(Number);
const offset = (way) => [way.includes("S") - way.includes("N"), way.includes("E") - way.includes("W")];
const WAYS = ["E", "S", "W", "N", "SE", "SW", "NW", "NE"];
const MOVE_COSTS = { sqrt2: [1, Math.SQRT2], uniform: [1, 1], "10-14": [10, 14] };
/** How many of the two cells beside a diagonal move must be open. */
const CORNERS_NEEDED = { never: 3, "no-corner-cutting": 2, "one-corner": 1, always: 0 };

export class World {
  /** `rows` are of `#`, `.`, `S`, `G` and digits. `keys` are a scene's. */
  constructor(rows, keys) {
    this.rows = rows;
    this.keys = { diagonal: "never", "move-cost": "sqrt2", "neighbor-order": WAYS.join(" "), ...keys };
    const cells = rows.flatMap((line, row) => [...line].map((_, col) => name(row, col)));
    const isOnBorder = ([row, col]) => row % (rows.length - 1 || 1) === 0 || col % (rows[0].length - 1) === 0;
    const marked = cells.filter((cell) => this.symbol(cell) === "G");
    this.open = cells.filter((cell) => this.symbol(cell) !== "#");
    this.start = cells.find((cell) => this.symbol(cell) === "S");
    this.hasMarkedGoals = marked.length > 0;
    this.goals = this.hasMarkedGoals
      ? marked
      : this.open.filter((cell) => cell !== this.start && isOnBorder(coordinates(cell)));
  }

  withGoals(goals) {
    return Object.assign(new World(this.rows, this.keys), { goals });
  }

  get text() {
    const keys = Object.entries({ version: 1, ...this.keys }).map(([key, value]) => `${key}: ${value}`);
    return [...keys, ...this.rows].join("\n");
  }

  symbol(cell) {
    const [row, col] = coordinates(cell);
    return this.rows[row]?.[col] ?? "#";
  }

  neighbors(cell) {
    const [row, col] = coordinates(cell);
    const isOpen = (down, right) => this.symbol(name(row + down, col + right)) !== "#";
    const canPass = (down, right) =>
      down * right === 0 || isOpen(down, 0) + isOpen(0, right) >= CORNERS_NEEDED[this.keys.diagonal];
    return this.keys["neighbor-order"]
      .split(" ")
      .map(offset)
      .filter(([down, right]) => isOpen(down, right) && canPass(down, right))
      .map(([down, right]) => name(row + down, col + right));
  }

  /** Rows apart and columns apart, the larger first. */
  gaps(one, other) {
    return coordinates(one)
      .map((at, axis) => Math.abs(at - coordinates(other)[axis]))
      .sort((first, second) => second - first);
  }

  /** Of one move, or of a jump along a line. */
  cost(from, to) {
    const [long, short] = this.gaps(from, to);
    return long * MOVE_COSTS[this.keys["move-cost"]][Math.sign(short)] * (Number(this.symbol(to)) || 1);
  }

  costOf = (path) => path.slice(1).reduce((sum, cell, at) => sum + this.cost(path[at], cell), 0);

  estimate(cell, targets) {
    const { diagonal, heuristic = diagonal === "never" ? "manhattan" : "octile" } = this.keys;
    const [straight, slant] = MOVE_COSTS[this.keys["move-cost"]];
    const perShort = { manhattan: straight, octile: slant - straight }[heuristic];
    const each = targets
      .map((goal) => this.gaps(cell, goal))
      .map(([long, short]) => long * straight + short * perShort);
    if (heuristic === "zero" || targets.length === 0) return 0;
    return Math.min(...each) * (this.keys["heuristic-weight"] ?? 1);
  }

  /** Every path to a goal that begins with `path` and repeats no cell. */
  *pathsFrom(path) {
    if (this.goals.includes(path.at(-1))) yield path;
    for (const next of this.neighbors(path.at(-1)))
      if (!path.includes(next)) yield* this.pathsFrom([...path, next]);
  }

  #paths;
  get paths() {
    this.#paths ??= [...this.pathsFrom([this.start])].map((cells) => ({
      goal: cells.at(-1),
      steps: cells.length - 1,
      cost: this.costOf(cells),
    }));
    return this.#paths;
  }

  /** To one goal, or to the nearest. */
  cheapest(goal) {
    return this.paths.reduce(
      (least, path) => (!goal || path.goal === goal ? Math.min(least, path.cost) : least),
      Infinity,
    );
  }
}

const ALGORITHMS = {
  shortest: ["bfs", "dfs", "dijkstra", "greedy", "astar", "ida-star", "jps"],
  "all-exits": ["bfs", "dfs", "dijkstra", "auto"],
  "all-shortest": ["bfs", "dijkstra", "astar", "auto"],
  "all-paths": ["dfs", "auto"],
};

export const MODES = Object.keys(ALGORITHMS);

export function randomWorld(random, mode) {
  const pick = (...options) => random.pick(options);
  const diagonal = pick("never", "never", "never", ...Object.keys(CORNERS_NEEDED));
  const [height, width] = diagonal === "never" ? pick([1, 5], [3, 4], [4, 4], [3, 5]) : pick([2, 4], [3, 3]);
  const ground = pick("....#", "..#", "....239#");
  const cells = Array.from({ length: height * width }, () => pick(...ground));
  for (const marker of `${"G".repeat(pick(0, 1, 1, 2, 3))}S`) cells[pick(...cells.keys())] = marker;
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(""),
  );
  const [algorithm, rival] = [pick(...ALGORITHMS[mode]), pick(...ALGORITHMS[mode])];
  const canMeet = mode === "shortest" && ["bfs", "dijkstra", "astar"].includes(algorithm);
  return new World(rows, {
    mode,
    diagonal,
    "move-cost": pick("sqrt2", "sqrt2", "uniform", "10-14"),
    "neighbor-order": pick(WAYS, WAYS.toReversed()).join(" "),
    "tie-break": pick("low-h", "first-in", "last-in"),
    "max-paths": pick(1, 2, 40),
    closest: pick(true, false),
    ...pick({ algorithm }, { compare: `${algorithm} ${rival}` }, { algorithm, bidirectional: canMeet }),
    ...(algorithm !== "auto" && rival !== "auto"
      ? pick({}, {}, { heuristic: "manhattan" }, { heuristic: "zero" }, { "heuristic-weight": 2 })
      : {}),
  });
}
