// Searches that are wrong on purpose, for one lesson's trace tables. Each has exactly one fault.

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {Cell & { parent?: Visit, g?: number, f?: number }} Visit */
/** @typedef {{ taken: Visit, refused: Cell[], waiting: Visit[] }} Step */
/** @typedef {{ steps: Step[], paths: Cell[][], cost?: number, repeatsStep?: number }} Run */

/** @type {[number, number][]} */
const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** @type {[number, number][]} */
const WITH_DIAGONALS = [...STRAIGHT, [1, 1], [1, -1], [-1, -1], [-1, 1]];

/** @type {(one: Cell) => (other: Cell) => boolean} */
const isAt = (one) => (other) => one.row === other.row && one.col === other.col;

/** @type {(visit?: Visit) => Cell[]} */
const pathTo = (visit) => (visit ? [...pathTo(visit.parent), { row: visit.row, col: visit.col }] : []);

/** @type {(grid: string[], mark: string) => Cell} */
function find(grid, mark) {
  const row = grid.findIndex((line) => line.includes(mark));
  return { row, col: grid[row]?.indexOf(mark) ?? -1 };
}

/** @type {(grid: string[], from: Cell, moves: [number, number][]) => Cell[]} */
const neighbors = (grid, from, moves) =>
  moves
    .map(([down, across]) => ({ row: from.row + down, col: from.col + across }))
    .filter(({ row, col }) => grid[row]?.[col] !== undefined);

/**
 * Past the edge it throws, as most languages do.
 * @type {(grid: string[], first: number, second: number) => boolean}
 */
function isOpenAt(grid, first, second) {
  const symbol = grid[first]?.[second];
  if (symbol === undefined) throw new RangeError("Index out of range");
  return symbol !== "#";
}

/**
 * A sound BFS, until one of its parts is replaced.
 * @param {string[]} grid
 * @param {{ moves?: [number, number][], isOpen?: (cell: Cell) => boolean, remembers?: boolean, goesOn?: boolean }} parts
 * @returns {Run}
 */
function breadthFirst(grid, parts) {
  const {
    moves = STRAIGHT,
    isOpen = ({ row, col }) => isOpenAt(grid, row, col),
    remembers = true,
    goesOn,
  } = parts;
  const isGoal = isAt(find(grid, "G"));
  /** @type {Visit[]} */
  const queue = [find(grid, "S")];
  const seen = [...queue];
  /** @type {Run} */
  const run = { steps: [], paths: [] };
  /** @type {string[]} */
  const states = [];
  for (let taken = queue.shift(); taken; taken = queue.shift()) {
    const refused = [];
    if (isGoal(taken)) run.paths.push(pathTo(taken));
    for (const next of isGoal(taken) ? [] : neighbors(grid, taken, moves).filter(isOpen)) {
      if ((remembers ? seen : queue).some(isAt(next))) {
        refused.push(next);
      } else {
        if (remembers) seen.push(next);
        queue.push({ ...next, parent: taken });
      }
    }
    run.steps.push({ taken, refused, waiting: [...queue] });
    if (isGoal(taken) && !goesOn) break;
    // The queue and the marks decide all that follows, so meeting them again proves an endless loop.
    const state = `${seen.length} ${queue.map(({ row, col }) => [row, col]).join(" ")}`;
    if (states.includes(state)) return { ...run, repeatsStep: states.indexOf(state) + 1 };
    states.push(state);
  }
  return run;
}

/**
 * A* with moves of 10 and 14 that cut no corner. Ties go to the lower h, and then to the first in.
 * @param {string[]} grid
 * @returns {Run}
 */
function manhattanAStar(grid) {
  const [start, goal] = [find(grid, "S"), find(grid, "G")];
  /** @type {(cell: Cell) => number} */
  const h = ({ row, col }) => 10 * (Math.abs(row - goal.row) + Math.abs(col - goal.col));
  /** @type {(Visit & { g: number, f: number })[]} In order of arrival. */
  const frontier = [{ ...start, g: 0, f: h(start) }];
  const ranked = () => frontier.toSorted((one, other) => one.f - other.f || h(one) - h(other));
  /** @type {Step[]} */
  const steps = [];
  for (let taken = ranked()[0]; taken; taken = ranked()[0]) {
    frontier.splice(frontier.indexOf(taken), 1);
    const isGoal = isAt(goal)(taken);
    for (const next of isGoal ? [] : neighbors(grid, taken, WITH_DIAGONALS)) {
      const { row, col } = next;
      const isClear =
        isOpenAt(grid, row, col) && isOpenAt(grid, row, taken.col) && isOpenAt(grid, taken.row, col);
      if (!isClear || steps.some((step) => isAt(next)(step.taken))) continue;
      const g = taken.g + (row === taken.row || col === taken.col ? 10 : 14);
      const visit = { row, col, parent: taken, g, f: g + h(next) };
      const rival = frontier.find(isAt(next));
      if (!rival) frontier.push(visit);
      else if (g < rival.g) frontier[frontier.indexOf(rival)] = visit;
    }
    steps.push({ taken, refused: [], waiting: ranked() });
    if (isGoal) return { steps, paths: [pathTo(taken)], cost: taken.g };
  }
  return { steps, paths: [] };
}

/** @type {Record<string, (grid: string[]) => Run>} */
export const MISTAKES = {
  "not-in-queue": (grid) => breadthFirst(grid, { remembers: false }),
  "shared-marks": (grid) => breadthFirst(grid, { goesOn: true }),
  manhattan: manhattanAStar,
  squeeze: (grid) => breadthFirst(grid, { moves: WITH_DIAGONALS }),
  swapped: (grid) => breadthFirst(grid, { isOpen: ({ col: x, row: y }) => isOpenAt(grid, x, y) }),
};
