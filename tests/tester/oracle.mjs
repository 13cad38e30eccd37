// A judge that shares no code with the one under test, and a search that can be given one mistake.
const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONAL = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];
export const MOVES = [...STRAIGHT, ...DIAGONAL];

const PRICES = { sqrt2: [1, Math.SQRT2], uniform: [1, 1], "10-14": [10, 14] };
const WALLS_ALLOWED = { never: -1, "no-corner-cutting": 0, "one-corner": 1, always: 2 };

/** The cost of one move, or Infinity if it is illegal. */
function costOfMove(grid, [row, col], [r, c], { costs, diagonal = "never", moveCost = "sqrt2" }) {
  const price = (r, c) => (costs ? (grid[r]?.[c] ?? 0) : Number(grid[r]?.[c] === 0));
  if (Math.max(Math.abs(r - row), Math.abs(c - col)) !== 1 || !price(r, c)) return Infinity;
  if (r === row || c === col) return price(r, c) * PRICES[moveCost][0];
  return !price(row, c) + !price(r, col) > WALLS_ALLOWED[diagonal]
    ? Infinity
    : price(r, c) * PRICES[moveCost][1];
}

/**
 * A best-first search that returns a path. With no `style` it is Dijkstra's algorithm.
 * `style` has `weight` for an estimate, `tie` for a rank among equals, `moves`, and `bug`.
 */
export const search =
  (rules, { weight = 0, tie = (entry) => entry.arrival, moves = MOVES, bug } = {}) =>
  (grid, start, goal) => {
    const [straight, slant] = PRICES[rules.moveCost ?? "sqrt2"];
    const estimate = ([row, col]) => {
      const [a, b] = [Math.abs(row - goal[0]), Math.abs(col - goal[1])];
      return Math.abs(a - b) * straight + Math.min(a, b) * (rules.diagonal ? slant : 2 * straight);
    };
    const rank =
      { stack: (entry) => -entry.arrival, queue: (entry) => entry.arrival }[bug] ?? ((entry) => entry.f);
    const best = new Map([[`${start}`, 0]]);
    const open = [{ path: [start], g: 0, f: 0, arrival: 0 }];
    for (let arrival = 1; open.length > 0; ) {
      open.sort((one, other) => Math.round(1e6 * (rank(one) - rank(other))) || tie(one) - tie(other));
      const { path, g } = open.shift();
      const here = path.at(-1);
      if (`${here}` === `${goal}`) return path;
      if (g > best.get(`${here}`)) continue;
      for (const [down, across] of moves) {
        const next = [here[0] + down, here[1] + across];
        const cost = g + costOfMove(grid, here, next, rules);
        if (cost === Infinity) continue;
        if (bug === "early" && `${next}` === `${goal}`) return [...path, next];
        const improves = !["stack", "queue", "drop"].includes(bug) && cost < best.get(`${next}`) - 1e-9;
        if (best.has(`${next}`) && !improves) continue;
        best.set(`${next}`, cost);
        open.push({ path: [...path, next], g: cost, f: cost + weight * estimate(next), arrival: arrival++ });
      }
    }
    return null;
  };

export const costOfPath = (grid, path, rules) =>
  path.slice(1).reduce((sum, cell, at) => sum + costOfMove(grid, path[at], cell, rules), 0);

export function isRight(solver, { grid, start, goal }, rules) {
  const cheapest = search(rules)(grid, start, goal);
  let answer;
  try {
    answer = solver(...structuredClone([grid, start, goal]));
  } catch {
    return false;
  }
  if ([null, undefined, -1, Infinity].includes(answer) || answer.length === 0) return !cheapest;
  if (Array.isArray(answer) && (`${answer[0]}` !== `${start}` || `${answer.at(-1)}` !== `${goal}`))
    return false;
  const cost = Array.isArray(answer) ? costOfPath(grid, answer, rules) : answer;
  return cheapest !== null && Math.abs(cost - costOfPath(grid, cheapest, rules)) < 0.01;
}

/** The maze without each row and column that holds no end, each wall and each cost. */
export function* simpler({ grid, start, goal }, { costs }) {
  for (const axis of [0, 1]) {
    for (let at = 0; at < (axis ? grid[0] : grid).length; at++) {
      if (start[axis] === at || goal[axis] === at) continue;
      const [from, to] = [start, goal].map((cell) => cell.with(axis, cell[axis] - (cell[axis] > at)));
      yield {
        grid: axis ? grid.map((row) => row.toSpliced(at, 1)) : grid.toSpliced(at, 1),
        start: from,
        goal: to,
      };
    }
  }
  const floor = costs ? 1 : 0;
  for (const [row, line] of grid.entries()) {
    for (const [col, value] of line.entries())
      if (value !== floor) yield { grid: grid.with(row, line.with(col, floor)), start, goal };
  }
}
