// The state that the lines act on.
import { isClose } from "../oracle.mjs";

/** What a line returns to leave the loop, to go on to its next turn, or to end the program. */
export const [STOP, SKIP, RETURN] = ["stop", "skip", "return"];

/** One end of a search. `waiting` holds entries, in order of arrival. */
export const side = (sources, targets) => ({
  sources,
  targets,
  waiting: sources.map((cell) => ({ cell, g: 0, path: [cell] })),
  taken: new Set(),
  g: new Map(sources.map((cell) => [cell, 0])),
  parents: new Map(),
});

/** A line of the form "if this: that". */
export const when =
  (test, then) =>
  (machine, { mark }) => {
    if (!test(machine)) return;
    mark();
    return then(machine);
  };

/** A line that the lines under it depend on. */
export const guard = (test) => (machine, line) => (test(machine) ? line.body() : undefined);

export class Machine {
  /** Each with the lines that it ran. */
  steps = [{ ran: new Set() }];
  /** The goals at which it has recorded a path, and the last such path. */
  found = [];
  answer;
  path = [];
  marked = new Set();
  /** What happens between two steps shows as part of the later one. */
  pending = [];

  constructor(world, lines, shown, meaningOf) {
    Object.assign(this, { world, lines, shown, meaningOf });
    this.formula = lines.map(({ text }) => text.match(/with lowest (\w)/)?.[1]).find(Boolean);
    this.hasStack = lines.some(({ text }) => text.endsWith("top of the stack"));
    this.limit = world.keys["depth-limit"];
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
    const [pattern, act] = this.meaningOf(text);
    const mark = (offset = 0) => void this.step.ran.add(at + offset);
    const isAboveTest = /^if next .*:$/.test(this.lines[at + 1]?.text);
    return act(this, { mark, body: () => this.block(at), words: text.match(pattern).slice(1), isAboveTest });
  }

  beginStep(facts) {
    this.steps.push({ ran: new Set(), discarded: [], ...facts });
    this.flush();
  }

  flush() {
    for (const note of this.pending.splice(0)) note();
  }

  /** What was thrown away after the last step is gone by the end of it. */
  finish() {
    if (this.steps.length > 1) this.flush();
    this.step.isDrained = this.hasDiscardedLast;
  }

  priority({ cell, g }, side = this.side) {
    const h = this.formula === "g" ? 0 : this.world.estimate(cell, side.targets);
    return h + (this.formula === "h" ? 0 : g);
  }

  /** One side's entries in the order they are served. Ties go as the scene says. */
  served(side = this.side) {
    if (!this.formula) return this.hasStack ? side.waiting.toReversed() : [...side.waiting];
    const { world } = this;
    const h = ({ cell }) => (this.formula === "g" ? 0 : world.estimate(cell, side.targets));
    const tie = { "low-h": h, name: ({ cell }) => world.rankByName(cell) }[world.tieBreak] ?? (() => 0);
    const gap = (one, other) => (isClose(one, other) ? 0 : one - other);
    return (world.tieBreak === "last-in" ? side.waiting.toReversed() : side.waiting).toSorted(
      (one, other) => gap(this.priority(one, side), this.priority(other, side)) || gap(tie(one), tie(other)),
    );
  }

  /** Whether `path` is as deep as it may go, which iterative deepening keeps a note of. */
  isAtLimit(path) {
    const isAtLimit = path.length - 1 === this.limit;
    this.wasCutOff ||= isAtLimit;
    return isAtLimit;
  }
}
