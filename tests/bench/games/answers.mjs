// Checks of a game's answers, against the searches by hand. A cell here is [row, col].
import assert from "node:assert/strict";
import { dijkstra, sees } from "./by-hand.mjs";

export const groundOf = ({ walls }) => ({
  rows: walls.length,
  cols: walls[0].length,
  walls: Uint8Array.from(walls.flatMap((row) => [...row])),
});
export const indexOf = ({ cols }, [row, col]) => row * cols + col;
export const cellOf = ({ cols }, index) => [Math.floor(index / cols), index % cols];
const pairOf = ({ row, col }) => [row, col];

export function assertNear(found, expected) {
  if (found !== expected && !(Math.abs(found - expected) < 1e-6)) assert.fail(`${found}, not ${expected}`);
}

/** Proves that each leg is in sight, and with `isOctile` runs along grid moves. Returns the last cell. */
export function checkLegs(ground, start, { waypoints, cost }, isOctile) {
  assert.deepEqual(pairOf(waypoints[0]), start);
  let length = 0;
  for (let at = 1; at < waypoints.length; at++) {
    const [from, to] = [waypoints[at - 1], waypoints[at]];
    const [high, wide] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
    assert.ok(!isOctile || high * wide === 0 || high === wide);
    assert.ok(sees(ground, indexOf(ground, pairOf(from)), indexOf(ground, pairOf(to))));
    length += Math.hypot(high, wide);
  }
  assertNear(cost, length);
  return pairOf(waypoints.at(-1));
}

/** An 8-way route must be a cheapest one to the goal, or null; with `closest`, to the nearest cell that has one. */
export function checkRoute(ground, { start, goal }, route, closest = false) {
  const costs = dijkstra(ground, indexOf(ground, start), 8, false);
  const gap = (index) =>
    (Math.floor(index / ground.cols) - goal[0]) ** 2 + ((index % ground.cols) - goal[1]) ** 2;
  let best = indexOf(ground, start);
  for (let index = 0; index < costs.length; index++) {
    if (Number.isFinite(costs[index]) && (gap(index) - gap(best) || costs[index] - costs[best]) < 0)
      best = index;
  }
  if (gap(best) > 0 && !closest) return assert.equal(route, null);
  assert.equal(gap(indexOf(ground, checkLegs(ground, start, route, true))), gap(best));
  assertNear(route.cost, costs[best]);
  assert.equal(route.arrived, gap(best) === 0);
}

/** With these cells as walls too. */
export function withWalls(ground, cells) {
  const walls = ground.walls.slice();
  for (const cell of cells) walls[indexOf(ground, cell)] = 1;
  return { ...ground, walls };
}

/** Open where a 2×2 unit fits. */
export function forTank({ rows, cols, walls }) {
  const fits = (at) => (at + 1) % cols > 0 && [0, 1, cols, cols + 1].every((part) => walls[at + part] === 0);
  return { rows, cols, walls: walls.map((_, at) => Number(!fits(at))) };
}
