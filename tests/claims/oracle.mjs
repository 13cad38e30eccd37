// The truth about a small scene, by exhaustion. None of it shares code with the solver.
import assert from "node:assert/strict";

export const isClose = (one, other) => Math.abs(one - other) < 1e-6;

const name = (row, col) => `(${row},${col})`;
const coordinates = (cell) => cell.slice(1, -1).split(",").map(Number);
const offset = (way) => [way.includes("S") - way.includes("N"), way.includes("E") - way.includes("W")];
export const WAYS = ["E", "S", "W", "N", "SE", "SW", "NW", "NE"];
const MOVE_COSTS = { sqrt2: [1, Math.SQRT2], uniform: [1, 1], "10-14": [10, 14] };
/** How many of the two cells beside a diagonal move must be open. */
export const CORNERS_NEEDED = { never: 3, "no-corner-cutting": 2, "one-corner": 1, always: 0 };
const COURSE_ORDERS = { cs188: "N S E W SE SW NW NE", cs50: "N S W E SE SW NW NE" };

/** What follows from `start`, `goals`, `neighbors` and `cost`. `keys` are a scene's. */
class World {
  constructor(keys) {
    this.keys = keys;
    this.tieBreak = keys["tie-break"] ?? (["cs188", "aima"].includes(keys.course) ? "first-in" : "low-h");
  }

  get text() {
    const keys = Object.entries({ version: 2, ...this.keys }).map(([key, value]) => `${key}: ${value}`);
    return [...keys, ...this.lines].join("\n");
  }

  /** Such a search runs to its budget, which takes a second. It has a test of its own. */
  get mayNeverEnd() {
    const { repeats, course, algorithm, compare = algorithm, "depth-limit": limit } = this.keys;
    const remembersNothing =
      repeats === "tree" || (!repeats && course === "aima" && compare.includes("iddfs"));
    const canCircle = compare.includes("greedy") || (compare.startsWith("dfs") && limit === undefined);
    return remembersNothing && (canCircle || this.cheapest() > 6);
  }

  predecessors(cell) {
    return this.neighbors(cell);
  }

  /** By row and then column. */
  rankByName = (cell) => this.open.indexOf(cell);

  costOf = (path) => path.slice(1).reduce((sum, cell, at) => sum + this.cost(path[at], cell), 0);

  cheapestFrom = (cell) => Math.min(...Array.from(this.pathsFrom([cell]), this.costOf));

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

export class MazeWorld extends World {
  /** `rows` are of `#`, `.`, `S`, `G` and digits. */
  constructor(rows, keys) {
    super(keys);
    this.lines = this.rows = rows;
    this.order = keys["neighbor-order"] ?? COURSE_ORDERS[keys.course] ?? WAYS.join(" ");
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
    return Object.assign(new MazeWorld(this.rows, this.keys), { goals });
  }

  /** What the widget says, with each cell as (row,col) from 0 at the top. */
  plain(text) {
    const has = (word) => this.keys.coordinates.includes(word);
    return text.replace(/\(\d+,\d+\)/g, (cell) => {
      const numbers = coordinates(cell).map((number) => number - has("from-1"));
      const [row, col] = has("x-y") ? numbers.toReversed() : numbers;
      return name(has("y-up") ? this.rows.length - 1 - row : row, col);
    });
  }

  get canMovesDiffer() {
    return /\d/.test(this.rows) || this.keys.diagonal !== "never";
  }

  get canOverestimate() {
    return this.keys.heuristic === "manhattan" && this.keys.diagonal !== "never";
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
    return this.order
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
}

/** Its nodes are named like the cells of one row, so that a sentence about either is read in the same way. */
export class GraphWorld extends World {
  hasMarkedGoals = true;

  /** `edges` are each from, to and cost. Nodes are given by number, and the start is 0. */
  constructor(edges, estimates, goals, keys) {
    super(keys);
    const node = (number) => name(0, number);
    this.open = estimates.map((_, number) => node(number));
    this.estimates = new Map(estimates.map((estimate, number) => [node(number), estimate]));
    this.edges = edges.map(([from, to, cost]) => ({ from: node(from), to: node(to), cost }));
    [this.start, this.goals] = [node(0), goals.map(node)];
    this.lines = [
      `start: "${this.start}"`,
      `goals: ${this.goals.map((goal) => `"${goal}"`).join(" ")}`,
      ...this.open.map((one) => `"${one}"`),
      ...this.edges.map(({ from, to, cost }) => `"${from}" -> "${to}" ${cost}`),
      // Laying it out would take most of the time.
      ...this.open.map((one, number) => `at("${one}") = ${150 * number}, ${40 * number ** 2}`),
      ...this.open.map((one) => `h("${one}") = ${this.estimates.get(one)}`),
    ];
  }

  plain(text) {
    assert.doesNotMatch(text, /cell|格子/);
    return text.replaceAll("node", "cell").replaceAll(" -> ", " ");
  }

  neighbors(node) {
    return this.edges.filter(({ from }) => from === node).map(({ to }) => to);
  }

  predecessors(node) {
    return this.edges.filter(({ to }) => to === node).map(({ from }) => from);
  }

  cost(one, other) {
    return this.edges.find(({ from, to }) => from === one && to === other).cost;
  }

  /** A graph says nothing of the way back to its start. */
  estimate(node, targets) {
    return targets === this.goals ? this.estimates.get(node) * (this.keys["heuristic-weight"] ?? 1) : 0;
  }

  get canMovesDiffer() {
    return new Set(this.edges.map(({ cost }) => cost)).size > 1;
  }

  get canOverestimate() {
    return this.open.some((node) => this.estimates.get(node) > this.cheapestFrom(node));
  }

  get isInconsistent() {
    const h = (node) => this.estimate(node, this.goals);
    return this.edges.some(({ from, to, cost }) => h(from) > cost + h(to));
  }
}
