// The lines of a search that advances and retreats along one path.
import assert from "node:assert/strict";
import { guard, RETURN, SKIP } from "./machine.mjs";
import { forEach } from "./shared.mjs";

function walk(machine, cell, mark) {
  const caller = machine.cell;
  assert.ok(machine.hint, "the code goes on after the search has ended");
  machine.pending.push(mark);
  machine.cell = cell;
  const signal = machine.block(machine.lines.findIndex(({ text }) => text === "walk(cell):"));
  machine.cell = caller;
  return signal;
}

export const RECURSION_LINES = [
  [
    /^for bound ← h\(start\), raised each round:$/,
    (machine, { mark, body }) => {
      const { world } = machine;
      for (
        machine.bound = world.estimate(world.start, world.goals);
        machine.bound < Infinity;
        machine.bound = machine.nextBound
      ) {
        Object.assign(machine, { nextBound: Infinity, reached: new Map([[world.start, 0]]) });
        machine.pending.push(mark);
        if (body()) return RETURN;
      }
    },
  ],
  [
    /^walk\(start\)$/,
    (machine, { mark }) =>
      machine.hint && walk(machine, machine.world.start, mark) === RETURN ? RETURN : undefined,
  ],
  [/^walk\(cell\):$/, () => undefined],
  [
    /^add cell to the path(, and mark it)?$/,
    (machine, { mark, words: [marks] }) => {
      const { cell, path, bound, round, limit } = machine;
      const wasMarked = machine.marked.has(cell);
      path.push(cell);
      if (marks) machine.marked.add(cell);
      machine.round = undefined;
      machine.beginStep({
        cell,
        path: [...path],
        bound,
        round,
        limit,
        wasMarked,
        found: machine.found.length,
      });
      mark();
    },
  ],
  [/^if cell is not at the depth limit:$/, guard((machine) => !machine.isAtLimit(machine.path))],
  [
    /^unless it is the last goal left:$/,
    guard(({ isAtGoal, world, path }) => !isAtGoal || world.goals.some((goal) => !path.includes(goal))),
  ],
  [
    /^for each neighbour next off the path:$/,
    (machine, line) => {
      const { world, cell, path } = machine;
      return forEach(
        machine,
        world.neighbors(cell).filter((next) => !path.includes(next)),
        line,
      );
    },
  ],
  [
    /^if this round got to next as cheaply: skip it$/,
    ({ world, path, next, reached }) =>
      reached.get(next) <= world.costOf([...path, next]) + 1e-9 ? SKIP : undefined,
  ],
  [
    /^if g \+ h ≤ bound: walk\(next\)$/,
    (machine, { mark }) => {
      const { world, path, next } = machine;
      const g = world.costOf([...path, next]);
      const f = g + world.estimate(next, world.goals);
      if (f > machine.bound + 1e-9) machine.nextBound = Math.min(machine.nextBound, f);
      else return machine.reached.set(next, g) && walk(machine, next, mark);
    },
  ],
  [
    /^if next is not a known dead end: walk\(next\)$/,
    (machine, { mark }) => {
      const { world, path, next, hint } = machine;
      if (hint?.action === "advance" && hint.cell === next) return walk(machine, next, mark);
      assert.ok(world.pathsFrom([...path, next]).next().done, `${next} is no dead end`);
    },
  ],
  [
    /^if next is not marked: walk\(next\)$/,
    (machine, { mark }) => (machine.marked.has(machine.next) ? undefined : walk(machine, machine.next, mark)),
  ],
  [/^walk\(next\)$/, (machine, { mark }) => walk(machine, machine.next, mark)],
  [
    /^remove cell from the path(, and unmark it)?$/,
    (machine, { mark, words: [unmarks] }) => {
      const { path, marked, limit } = machine;
      const cell = path.pop();
      const wasMarked = marked.has(cell);
      if (unmarks) marked.delete(cell);
      machine.beginStep({
        cell,
        path: [...path],
        limit,
        isRetreat: true,
        wasMarked,
        isMarked: marked.has(cell),
      });
      mark();
    },
  ],
];
