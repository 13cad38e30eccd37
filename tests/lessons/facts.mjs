// Every number and cell that a lesson quotes, worked out from its figures. There is one list for each block of
// text that quotes any, in reading order, and it serves both languages.
import assert from "node:assert/strict";
import { MISTAKES } from "../../www/lessons/build/mistakes.mjs";
import { isSameCell, room } from "./figure.mjs";
import { estimates, graphs } from "./graph-facts.mjs";

const SECONDS_A_DAY = 24 * 60 * 60;

function gettingOut([whole, queue, parents]) {
  const exits = whole.solve().paths.map(({ cells }) => cells.at(-1));
  const taken = Number(queue.keys.step);
  const { order } = queue.solve();
  // A queue gives cells up in the order it got them.
  const [fork, latest, front, back] = order.slice(taken - 2);
  const { cells, steps, expanded } = parents.solve();
  return [
    [...whole.size, room(...whole.size).start, whole.start, exits.length, ...exits],
    [taken, fork, latest, front, latest, back, front],
    [cells.at(-1), cells.at(-2), cells.at(-3)],
    [expanded, steps, cells.length],
  ];
}

function allPaths([exits, ties, simple, small, exercise]) {
  const { paths } = exits.solve();
  const longest = simple.solve().paths.reduce((best, path) => (path.steps > best.steps ? path : best));
  const isExit = (cell) => simple.maze.goals.some((goal) => isSameCell(goal, cell));
  const rooms = [2, 3, 4, 5, 6, 7, 8].map((side) => room(side, side));
  const [largest, supposedRate] = [rooms.at(-1), 1_000_000];
  return [
    [new Set([exits.mode, ties.mode, simple.mode]).size],
    exits.maze.goals,
    [paths.length, ...paths.map(({ steps }) => steps)],
    [ties.solve().steps, ties.count()],
    [simple.count(), longest.steps],
    longest.cells.filter(isExit),
    [...small.size, small.count()],
    rooms.flatMap((one) => [...one.size, one.count("all-shortest"), one.count("all-paths")]),
    [supposedRate, Math.round(largest.count("all-paths") / supposedRate / SECONDS_A_DAY), ...largest.size],
    [exercise.count()],
  ];
}

function depthFirst([stack, unlucky, lucky]) {
  const { order } = stack.solve();
  const [deadEnd, top] = order.slice(stack.keys.step - 1);
  const bottom = order.findLast((cell) => stack.g(cell) === 1);
  const [bfs, dfs] = lucky.lanes;
  return [[deadEnd, bottom, top, top], unlucky.lanes.map(({ steps }) => steps), [dfs.expanded, bfs.expanded]];
}

function costs([mud, queue, swamp, exercise]) {
  const [through, round] = [mud.solve(), mud.solve({ algorithm: "dijkstra" })];
  const patch = through.cells[1];
  const { order } = queue.solve();
  assert.ok(!order.some((cell) => isSameCell(cell, patch)), "the mud is never expanded");
  const next = order[queue.keys.step];
  const [bfs, best] = [exercise.solve({ algorithm: "bfs" }), exercise.solve()];
  assert.ok(best.steps < best.cost && best.cost < bfs.cost, "the best route is cheaper, but not free of mud");
  return [
    [room(1, 2).solve().cost],
    [mud.maze.costAt(patch), through.steps, through.cost, round.steps, round.cost],
    [patch, queue.g(patch), next, queue.g(next)],
    swamp.lanes.flatMap(({ steps, cost }) => [steps, cost]),
    [bfs.steps, bfs.cost],
  ];
}

function aStar([first, both, firstIn, lowH, greedy, jumps]) {
  const scores = (cell) => [cell, first.g(cell), first.h(cell), first.g(cell) + first.h(cell)];
  const { row, col } = first.start;
  const sameCost = ({ lanes }) => new Set(lanes.map(({ cost }) => cost));
  const work = ({ lanes }) => lanes.map(({ expanded }) => expanded);
  const { order } = firstIn.solve();
  assert.equal(order.length, firstIn.area, "the whole room is expanded");
  assert.deepEqual(lowH.solve().order, lowH.solve().cells, "only the path is expanded");
  const overpriced = lowH.waiting.filter(({ f }) => f !== lowH.solve().cost);
  const diagonal = room(2, 2).solve({ algorithm: "auto", diagonal: "always" }).cost;
  return [
    [diagonal.toFixed(3), ...first.moveCosts],
    [...scores({ row, col: col + 1 }), ...scores({ row: row - 1, col: col + 1 })],
    [...sameCost(both), ...work(both)],
    [firstIn.moveCosts[0], ...new Set(order.map((cell) => firstIn.g(cell) + firstIn.h(cell))), order.length],
    [lowH.solve().expanded, ...overpriced.flatMap(({ cell, f }) => [cell, f])],
    greedy.lanes.map(({ steps }) => steps),
    [...work(jumps).reverse(), ...sameCost(jumps)],
  ];
}

/** smallest.test.mjs shows that the areas quoted here are the least. */
function mistakes([sealed, square, diagonals, crack, mirrored, exercise]) {
  const found = MISTAKES["shared-marks"](square.grid).paths;
  const lost = square.solve().paths[1].cells;
  const [straight, diagonal] = diagonals.moveCosts;
  const [best, faulty] = [diagonals.solve(), diagonals.solve({ heuristic: "manhattan" })];
  const overlooked = best.cells.find((cell) => !faulty.order.some((taken) => isSameCell(cell, taken)));
  const apart = diagonals.goal.row - overlooked.row + diagonals.goal.col - overlooked.col;
  const printed = exercise.solve().cells.map(({ row, col }) => ({ row: col + 1, col: row + 1 }));
  const wall = MISTAKES.swapped(mirrored.grid).paths[0].find((cell) => mirrored.maze.isWall(cell));
  return [
    [Object.keys(MISTAKES).length],
    [sealed.area],
    [square.area, square.count(), found.length],
    lost.slice(1),
    [straight, straight, diagonal],
    [2 * straight, diagonal],
    [diagonals.area, overlooked, diagonals.g(overlooked) + straight * apart, best.cost, faulty.cost],
    [overlooked],
    [crack.area],
    [room(1, 2).area, mirrored.area],
    [mirrored.solve().cells[1]],
    [wall],
    [...printed, printed.length],
  ];
}

export const FACTS = {
  "1-getting-out": gettingOut,
  "2-all-paths": allPaths,
  "3-depth-first": depthFirst,
  "4-costs": costs,
  "5-a-star": aStar,
  "6-mistakes": mistakes,
  "7-graphs": graphs,
  "8-estimates": estimates,
};
