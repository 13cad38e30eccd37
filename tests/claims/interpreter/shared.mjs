// Lines that occur both in loops over a frontier and in recursions.
import { RETURN, SKIP, STOP, when } from "./machine.mjs";

const atGoal = (machine) => machine.isAtGoal;

/** The path to `cell`: by its parents if the code keeps any, and otherwise the one that came with it. */
function pathTo(machine, cell) {
  if (machine.path.length > 0) return [...machine.path];
  const { parents } = machine.side;
  if (parents.size === 0) return machine.entry.path;
  return parents.has(cell) ? [...pathTo(machine, parents.get(cell)), cell] : [cell];
}

function record(machine) {
  machine.found.push(machine.cell);
  machine.answer = pathTo(machine, machine.cell);
}

/** Runs the body for each of `successors`. Only a loop over a frontier shows as having run. */
export function forEach(machine, successors, { mark, body, isAboveTest }) {
  if (machine.path.length === 0) {
    machine.step.isExpanded = true;
    mark();
    if (isAboveTest) mark(1);
  }
  for (machine.next of successors) {
    const signal = body();
    if (signal && signal !== SKIP) return signal;
  }
}

export const SHARED_LINES = [
  [/^if cell is a goal: return its path$/, when(atGoal, (machine) => record(machine) ?? RETURN)],
  [
    /^if next is a goal: return its path$/,
    when(
      ({ world, next }) => world.goals.includes(next),
      (machine) => {
        machine.found.push(machine.next);
        machine.answer = [...pathTo(machine, machine.cell), machine.next];
        return RETURN;
      },
    ),
  ],
  [/^if cell is a goal: (?:record its path|note it)$/, when(atGoal, record)],
  [
    /^if cell is a goal and the list is full: stop$/,
    when(
      (machine) => machine.isAtGoal && machine.found.length === machine.world.keys["max-paths"],
      () => STOP,
    ),
  ],
  [
    /^if it was the last goal: stop$/,
    when(
      (machine) => machine.isAtGoal && machine.found.length === machine.world.goals.length,
      () => STOP,
    ),
  ],
  [
    /^for each (?:open )?neighbour next(, last first)?:$/,
    (machine, line) => {
      const neighbors = machine.world.neighbors(machine.cell);
      return forEach(machine, line.words[0] ? neighbors.toReversed() : neighbors, line);
    },
  ],
  [
    /^for depth limit ← 0, 1, 2 and so on:$/,
    (machine, { mark, body }) => {
      for (machine.limit = 0; ; machine.limit++) {
        Object.assign(machine, { wasCutOff: false, round: machine.limit });
        machine.pending.push(mark);
        const signal = body();
        if (signal) return signal === RETURN ? RETURN : undefined;
      }
    },
  ],
  [
    /^forget every cell$/,
    (machine, { mark }) => {
      machine.marked.clear();
      machine.sides = undefined;
      machine.pending.push(mark);
    },
  ],
  [
    /^if no cell was at the limit: stop$/,
    when(
      ({ wasCutOff }) => !wasCutOff,
      () => STOP,
    ),
  ],
  [
    /^(there is no route|no route was found|return the recorded paths|list the paths on .*|return the best meeting’s path, if any)$/,
    (_, { mark }) => mark(),
  ],
];
