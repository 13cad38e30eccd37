// The lines of a loop over a queue, a stack or a priority queue.
import assert from "node:assert/strict";
import { guard, RETURN, SKIP, STOP, side, when } from "./machine.mjs";
import { forEach } from "./shared.mjs";

function begin(machine, { mark }) {
  const { start, goals } = machine.world;
  // Only a line that says so forgets what an earlier round took.
  const { taken, g } = machine.sides?.[0] ?? {};
  machine.side = { ...side([start], goals), ...(taken && { taken, g }) };
  machine.sides = [machine.side];
  machine.pending.push(mark);
  if (machine.steps.length === 1) machine.flush();
}

/** With each waiting entry noted, once the step has done its work. */
function turn(machine, body) {
  const signal = body();
  machine.step.waiting ??= machine.sides.map((one) => machine.served(one));
  return signal;
}

function take(machine, { mark }) {
  const { side, sides, round } = machine;
  const [before, [entry, ...rivals]] = [side.waiting, machine.served()];
  const { cell } = entry;
  assert.ok(machine.steps.length <= machine.shown.length, "the code goes on after the search has ended");
  for (const one of sides)
    one.waiting = one.waiting.filter((other) => (one === side ? other !== entry : other.cell !== cell));
  Object.assign(machine, {
    cell,
    entry,
    wasTaken: side.taken.has(cell),
    round: undefined,
    hasDiscardedLast: false,
  });
  side.taken.add(cell);
  machine.beginStep({
    ...{ cell, entry, before, rivals, side, round },
    priority: (one) => machine.priority(one, side),
    estimate: (one) => machine.world.estimate(one.cell, side.targets),
    ...{ added: [], improved: [], moved: [], reopened: [], fresh: [] },
  });
  mark();
}

/** That was no step after all, so what it had gathered passes to the next. */
function discard(machine) {
  const { cell, ran, discarded } = machine.steps.pop();
  machine.hasDiscardedLast = true;
  machine.pending.push(() => {
    machine.step.discarded.push(...discarded, cell);
    for (const line of ran) machine.step.ran.add(line);
  });
  return SKIP;
}

/** The entry for `next` by way of the one just taken. */
function successor({ world, side, sides, cell, entry, next }) {
  const g = entry.g + (side === sides[0] ? world.cost(cell, next) : world.cost(next, cell));
  return { cell: next, g, path: [...entry.path, next] };
}

function isCheaper(machine) {
  const known = machine.side.g.get(machine.next);
  return known === undefined || successor(machine).g < known - 1e-9;
}

function put(machine, { mark, words: [store, how] }) {
  const { side, next, step } = machine;
  const entry = successor(machine);
  const old = how === "with its path" ? undefined : side.waiting.find(({ cell }) => cell === next);
  const isMoved = store === "stack" && !how;
  const isReopened = how !== "with its path" && side.taken.has(next);
  step[old ? (isMoved ? "moved" : "improved") : isReopened ? "reopened" : "added"].push(next);
  if (old && !isMoved && how !== "as a new arrival") {
    side.waiting = side.waiting.map((other) => (other === old ? entry : other));
  } else {
    side.waiting = [...side.waiting.filter((other) => other !== old), entry];
    step.fresh.push(entry);
  }
  side.g.set(next, entry.g);
  mark();
}

export const FRONTIER_LINES = [
  [/^put start in the /, begin],
  [
    /^put start in one .*, the goals in another$/,
    (machine, line) => {
      begin(machine, line);
      machine.sides.push(side(machine.world.goals, [machine.world.start]));
    },
  ],
  [
    /^while the .* is not empty:$/,
    (machine, { body }) => {
      while (machine.side.waiting.length > 0) {
        const signal = turn(machine, body);
        if (signal === RETURN) return RETURN;
        if (signal === STOP) break;
      }
    },
  ],
  [
    /^in turns, until no better meeting is possible:$/,
    (machine, { body }) => {
      for (; machine.hint; machine.side = machine.other) turn(machine, body);
    },
  ],
  [
    /^if the next cell’s (g|f) is above a noted goal’s: stop$/,
    (machine, line) => {
      const rank = (entry) => (machine.formula ? machine.priority(entry) : entry.path.length);
      const noted =
        machine.found.length > 0 && machine.steps.find(({ cell }) => cell === machine.found[0]).entry;
      const isPast = () => noted && rank(machine.served()[0]) > rank(noted) + 1e-9;
      return when(isPast, () => STOP)(machine, line);
    },
  ],
  [/^cell ← the (?:front of the queue|top of the stack|one with lowest (?:g|h|f = g \+ h))$/, take],
  [/^if cell was taken before: throw it away$/, when(({ wasTaken }) => wasTaken, discard)],
  [
    /^if cell is at the depth limit: go no further$/,
    when(
      (machine) => machine.isAtLimit(machine.entry.path),
      () => SKIP,
    ),
  ],
  [
    /^if it is no goal, for each (?:open )?neighbour next:$/,
    (machine, line) =>
      machine.isAtGoal ? undefined : forEach(machine, machine.world.neighbors(machine.cell), line),
  ],
  [
    /^for each neighbour next that no side has taken:$/,
    (machine, line) => {
      const { world, sides, side, cell } = machine;
      const isFree = (next) => sides.every(({ taken }) => !taken.has(next));
      forEach(
        machine,
        (side === sides[0] ? world.neighbors(cell) : world.predecessors(cell)).filter(isFree),
        line,
      );
    },
  ],
  [
    /^for each jump point next:$/,
    (machine, line) => forEach(machine, machine.shown[machine.steps.length - 1].offered, line),
  ],
  [/^if next has not been seen:$/, guard(({ side, next }) => !side.g.has(next))],
  [/^if next has not been taken:$/, guard(({ side, next }) => !side.taken.has(next))],
  [/^if next is not on the path to cell:$/, guard(({ entry, next }) => !entry.path.includes(next))],
  [/^if next is new, or cheaper this way:$/, guard(isCheaper)],
  [
    /^if next is new, or waiting and cheaper this way:$/,
    guard((machine) => isCheaper(machine) && !machine.side.taken.has(machine.next)),
  ],
  // Every entry has its cost and its path anyway.
  [
    /^g\[next\] ← g\[cell\] \+ cost of the move$|^path\[next\] ← path\[cell\], then next$/,
    (_, { mark }) => mark(),
  ],
  [/^parent\[next\] ← cell$/, ({ side, next, cell }, { mark }) => side.parents.set(next, cell) && mark()],
  [/^put next in the ([a-z ]+)(?:, (with its path|if it is not there|as a new arrival))?$/, put],
  [
    /^reverse those just added, so the first is on top$/,
    when(
      ({ step }) => step.fresh.length + step.improved.length > 0,
      ({ side, step: { fresh } }) => {
        side.waiting = [...side.waiting.filter((entry) => !fresh.includes(entry)), ...fresh.toReversed()];
      },
    ),
  ],
  [
    /^if the other side has next: a meeting$/,
    (machine) => {
      if (machine.other.g.has(machine.next)) machine.found = [machine.next];
    },
  ],
];
