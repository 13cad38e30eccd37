// Runs the English of the Code panel as a program, doing just what each line says.
//
// Where the words leave a choice, such as between tied cells, it follows the board and checks that they allow it.
import assert from "node:assert/strict";
import { isClose } from "./oracle.mjs";

/** What a line returns to leave the loop, to go on to its next turn, or to end the program. */
const [STOP, SKIP, RETURN] = ["stop", "skip", "return"];

/** One end of a search. `waiting` is in order of arrival. */
const side = (sources, targets) => ({
  sources,
  targets,
  waiting: [...sources],
  taken: new Set(),
  g: new Map(sources.map((cell) => [cell, 0])),
  depth: new Map(sources.map((cell) => [cell, 0])),
});

class Machine {
  /** Each with the lines that it ran. */
  steps = [{ ran: new Set() }];
  found = [];
  path = [];

  constructor(world, lines, shown) {
    Object.assign(this, { world, lines, shown });
  }

  get step() {
    return this.steps.at(-1);
  }

  /** The step that the board makes next. */
  get hint() {
    return this.shown[this.steps.length];
  }

  get isAtGoal() {
    return this.world.goals.includes(this.cell);
  }

  get other() {
    return this.sides.find((one) => one !== this.side);
  }

  priority(cell, formula = this.formula) {
    const h = formula === "g" ? 0 : this.world.estimate(cell, this.side.targets);
    return h + (formula === "h" ? 0 : this.side.g.get(cell));
  }

  /** Runs the lines indented under line `at`. */
  block(at) {
    const depth = at < 0 ? 0 : this.lines[at].depth + 1;
    for (let next = at + 1; this.lines[next]?.depth >= depth; next++) {
      const signal = this.lines[next].depth === depth && this.line(next);
      if (signal) return signal;
    }
  }

  line(at) {
    const { text } = this.lines[at];
    const [pattern, act] =
      MEANINGS.find(([pattern]) => pattern.test(text)) ?? assert.fail(`What is "${text}"?`);
    const mark = (offset = 0) => void this.step.ran.add(at + offset);
    return act(this, { mark, body: () => this.block(at), words: text.match(pattern).slice(1) });
  }

  take(cell, mark) {
    const { waiting, taken, targets } = this.side;
    const rivals = waiting.filter((other) => other !== cell);
    const priorities = this.formula && new Map(waiting.map((one) => [one, this.priority(one)]));
    for (const one of this.sides) one.waiting = one.waiting.filter((other) => other !== cell);
    taken.add(cell);
    this.cell = cell;
    const news = { added: [], improved: [], moved: [] };
    const estimate = (one) => this.world.estimate(one, targets);
    this.steps.push({
      ran: new Set(),
      cell,
      before: waiting,
      rivals,
      priorities,
      estimate,
      side: this.side,
      ...news,
    });
    mark();
  }

  expand(successors, { mark, body }) {
    mark();
    mark(1);
    this.step.isExpanded = true;
    for (this.next of successors) body();
  }

  get newG() {
    return (
      this.side.g.get(this.cell) +
      (this.side === this.sides[0]
        ? this.world.cost(this.cell, this.next)
        : this.world.cost(this.next, this.cell))
    );
  }

  get isCheaper() {
    return !this.side.g.has(this.next) || this.newG < this.side.g.get(this.next) - 1e-9;
  }

  walk(cell) {
    const caller = this.cell;
    this.cell = cell;
    const signal = this.block(this.lines.findIndex(({ text }) => text === "walk(cell):"));
    this.cell = caller;
    return signal;
  }

  /** A call shows as part of the step that it leads to. */
  call(cell, mark) {
    this.pending.push(mark);
    return this.walk(cell);
  }
  pending = [];
}

/** A line of the form "if this: that". */
const when =
  (test, then) =>
  (machine, { mark }) => {
    if (!test(machine)) return;
    mark();
    return then(machine);
  };
const atGoal = (machine) => machine.isAtGoal;
const record = (machine) => void machine.found.push(machine.cell);
const guard = (test) => (machine, line) => (test(machine) ? line.body() : undefined);

function begin(machine, { mark }) {
  const { start, goals } = machine.world;
  machine.sides = [side([start], goals)];
  [machine.side] = machine.sides;
  mark();
}

/** With each waiting cell noted, once the step has done its work. */
function turn(machine, body) {
  const signal = body();
  machine.step.waiting ??= machine.sides.map(({ waiting }) => [...waiting]);
  return signal;
}

const MEANINGS = [
  [/^put start in the /, begin],
  [
    /^put start in one .*, (?:goal|the goals) in another$/,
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
      const { side, found, formula } = machine;
      const rank = (cell) => (formula ? machine.priority(cell, line.words[0]) : side.depth.get(cell));
      const isPast = () => found.length > 0 && Math.min(...side.waiting.map(rank)) > rank(found[0]) + 1e-9;
      return when(isPast, () => STOP)(machine, line);
    },
  ],
  [/^cell ← the front of the queue$/, (machine, { mark }) => machine.take(machine.side.waiting[0], mark)],
  [/^cell ← the top of the stack$/, (machine, { mark }) => machine.take(machine.side.waiting.at(-1), mark)],
  [
    /^cell ← the one with lowest (g|h|f)/,
    (machine, { mark, words }) => {
      [machine.formula] = words;
      const lowest = Math.min(...machine.side.waiting.map((cell) => machine.priority(cell)));
      assert.ok(machine.side.waiting.includes(machine.hint?.cell), "the code takes another cell");
      assert.ok(isClose(machine.priority(machine.hint.cell), lowest), "the cell taken is not the lowest");
      machine.take(machine.hint.cell, mark);
    },
  ],
  [/^if cell is a goal: return its path$/, when(atGoal, (machine) => record(machine) ?? RETURN)],
  [/^if cell is a goal: record its path$/, when(atGoal, record)],
  [
    /^if cell is a goal and the list is full: stop$/,
    when(
      (machine) => machine.isAtGoal && machine.found.length === machine.world.keys["max-paths"],
      () => STOP,
    ),
  ],
  [/^if cell is a goal: note it$/, when(atGoal, record)],
  [
    /^if it was the last goal: stop$/,
    when(
      (machine) => machine.isAtGoal && machine.found.length === machine.world.goals.length,
      () => STOP,
    ),
  ],
  [
    /^for each open neighbour next:$/,
    (machine, line) => machine.expand(machine.world.neighbors(machine.cell), line),
  ],
  [
    /^if it is no goal, for each open neighbour next:$/,
    (machine, line) =>
      machine.isAtGoal ? undefined : machine.expand(machine.world.neighbors(machine.cell), line),
  ],
  [
    /^for each open neighbour next, last first:$/,
    (machine, line) => machine.expand(machine.world.neighbors(machine.cell).toReversed(), line),
  ],
  [
    /^for each neighbour next that no side has taken:$/,
    (machine, line) => {
      const isFree = (cell) => machine.sides.every(({ taken }) => !taken.has(cell));
      machine.expand(machine.world.neighbors(machine.cell).filter(isFree), line);
    },
  ],
  [
    /^for each jump point next:$/,
    (machine, line) => machine.expand(machine.shown[machine.steps.length - 1].offered, line),
  ],
  [/^if next has not been seen:$/, guard(({ side, next }) => !side.g.has(next))],
  [/^if next has not been taken:$/, guard(({ side, next }) => !side.taken.has(next))],
  [/^if next is new, or cheaper this way:$/, guard((machine) => machine.isCheaper)],
  [
    /^if next is new, or waiting and cheaper this way:$/,
    guard((machine) => machine.isCheaper && !machine.side.taken.has(machine.next)),
  ],
  [/^g\[next\] ← g\[cell\] \+ cost of the move$|^parent\[next\] ← cell$/, (_, { mark }) => mark()],
  [
    /^put next in the (.*)$/,
    (machine, { mark, words: [store] }) => {
      const { side, cell, next, step } = machine;
      const isNew = !side.waiting.includes(next);
      step[isNew ? "added" : store === "stack" ? "moved" : "improved"].push(next);
      if (isNew || store === "stack")
        side.waiting = [...side.waiting.filter((other) => other !== next), next];
      side.g.set(next, machine.newG);
      side.depth.set(next, side.depth.get(cell) + 1);
      mark();
    },
  ],
  [
    /^if the other side has next: a meeting$/,
    (machine) => {
      if (machine.other.g.has(machine.next)) machine.found = [machine.next];
    },
  ],
  [
    /^(there is no route|return the recorded paths|list the paths on .*|return the best meeting’s path, if any)$/,
    (_, { mark }) => mark(),
  ],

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
    (machine, { mark }) => (machine.hint ? machine.call(machine.world.start, mark) : undefined),
  ],
  [/^walk\(cell\):$/, () => undefined],
  [
    /^add cell to the path$/,
    (machine, { mark }) => {
      const { cell, path, bound } = machine;
      path.push(cell);
      machine.steps.push({ ran: new Set(), cell, path: [...path], bound, found: machine.found.length });
      for (const call of [mark, ...machine.pending.splice(0)]) call();
    },
  ],
  [
    /^for each neighbour next off the path:$/,
    (machine, { body }) => {
      for (machine.next of machine.world
        .neighbors(machine.cell)
        .filter((cell) => !machine.path.includes(cell))) {
        const signal = body();
        if (signal && signal !== SKIP) return signal;
      }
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
      else return machine.reached.set(next, g) && machine.call(next, mark);
    },
  ],
  [
    /^if next is not a known dead end: walk\(next\)$/,
    (machine, { mark }) => {
      const { world, path, next, hint } = machine;
      if (hint?.action === "advance" && hint.cell === next) return machine.call(next, mark);
      assert.ok(world.pathsFrom([...path, next]).next().done, `${next} is no dead end`);
    },
  ],
  [
    /^remove cell from the path$/,
    (machine, { mark }) => {
      machine.steps.push({
        ran: new Set(),
        cell: machine.path.pop(),
        path: [...machine.path],
        isRetreat: true,
      });
      mark();
    },
  ],
];

/**
 * @param lines each with its `depth` and `text`
 * @param shown for each of the board's steps: its `action`, its `cell`, and the cells `offered`
 */
export function interpret(world, lines, shown) {
  const machine = new Machine(world, lines, shown);
  machine.formula = lines.map(({ text }) => text.match(/with lowest (\w)/)?.[1]).find(Boolean);
  machine.block(-1);
  return machine;
}
