// What a right answer is, worked out without the package. A map's `walls` are rows of 0 and 1, and its
// `costs`, if it has any, are rows of what entering a cell costs.
import assert from "node:assert/strict";

export const isOpen = (map, row, col) => map.walls[row]?.[col] === 0;

/** The cost of a move between two open cells without cutting a corner, or undefined if there is no such move. */
export function moveCost(map, row, col, down, right, diagonal) {
  if (Math.max(Math.abs(down), Math.abs(right)) !== 1 || !isOpen(map, row + down, col + right)) return;
  const entered = map.costs?.[row + down][col + right] ?? 1;
  if (down === 0 || right === 0) return entered;
  if (diagonal && isOpen(map, row + down, col) && isOpen(map, row, col + right)) return Math.SQRT2 * entered;
}

/** Proves that `cells` is a legal path for `query`, and returns what it costs. */
export function pathCost(map, { start, goal, goals = [goal] }, cells, diagonal) {
  const ends = [cells[0], cells.at(-1)].map((cell) => [cell?.row, cell?.col]);
  const end = goals.find((one) => String(one) === String(ends[1]));
  assert.deepEqual(ends, [start, end], `${map.name}: a path has the wrong ends`);
  let cost = 0;
  for (let at = 1; at < cells.length; at++) {
    const { row, col } = cells[at - 1];
    cost += moveCost(map, row, col, cells[at].row - row, cells[at].col - col, diagonal);
  }
  if (Number.isNaN(cost)) assert.fail(`${map.name}: the path from ${start} to ${goal} has an illegal move`);
  return cost;
}

/** Some published costs are rounded to two decimals. */
export const isSameCost = (cost, expected) => Math.abs(cost - expected) <= 0.01;

/**
 * The cost from `start` to any cell, by Dijkstra's algorithm. No move costs less than 1, so cells whose costs have the
 * same whole part may be taken in any order.
 */
export function flood(map, start, diagonal) {
  const cols = map.walls[0].length;
  const costs = new Float64Array(map.walls.length * cols).fill(Number.POSITIVE_INFINITY);
  const buckets = [[start[0] * cols + start[1]]];
  costs[buckets[0][0]] = 0;
  for (let whole = 0; whole < buckets.length; whole++) {
    for (const index of buckets[whole] ?? []) {
      for (let way = 0; way < 9; way++) {
        const down = Math.floor(way / 3) - 1;
        const right = (way % 3) - 1;
        const step = moveCost(map, Math.floor(index / cols), index % cols, down, right, diagonal);
        const to = index + down * cols + right;
        if (step === undefined || costs[index] + step > costs[to] - 1e-9) continue;
        costs[to] = costs[index] + step;
        buckets[Math.floor(costs[to])] ??= [];
        buckets[Math.floor(costs[to])].push(to);
      }
    }
  }
  return ([row, col]) => costs[row * cols + col];
}

/** Every cell of a route, given its ends and turns. */
export function fillIn([first, ...turns]) {
  let { row, col } = first;
  const cells = [first];
  for (const turn of turns) {
    while (row !== turn.row || col !== turn.col) {
      row += Math.sign(turn.row - row);
      col += Math.sign(turn.col - col);
      cells.push({ row, col });
    }
  }
  return cells;
}
