// What each English sentence asserts. One that is not listed here fails, so no claim goes unchecked.
import assert from "node:assert/strict";
import { isClose } from "./oracle.mjs";

const CELL = /\(\d+,\d+\)/g;

const number = (text) => (/^one$/i.test(text) ? 1 : Number(text.replaceAll(",", "")));
/** Figures are shown to two decimals. */
const shows = (text, value) => Math.abs(number(text) - value) <= 0.005001;

/** "4 steps" says that the cost is 4 as well. */
function isOfLength(text, { steps, cost }) {
  const [, shownSteps, shownCost] = text.match(/^(?:(\d+) steps?)?(?:(?:, )?cost ([\d.]+))?$/);
  return (!shownSteps || number(shownSteps) === steps) && shows(shownCost ?? shownSteps, cost);
}

const isCount = (text, many) =>
  text.startsWith("more than ") ? many > number(text.slice("more than ".length)) : many === number(text);

/** "(0,1) and (1,0)", or "4 cells". */
function names(text = "0 cells", cells) {
  const named = text.match(CELL);
  return named
    ? String(named.toSorted()) === String(cells.toSorted())
    : Number.parseInt(text, 10) === cells.length;
}

const least = ({ world }, path) => world.cheapest(world.keys.mode === "all-exits" ? path.goal : undefined);
const dearer = (facts) => facts.paths.filter((path) => !isClose(path.cost, least(facts, path)));
const ties = ({ world }) => world.paths.filter(({ cost }) => isClose(cost, world.cheapest()));
const isKindOfGoal = ({ world }, noun) => noun === (world.hasMarkedGoals ? "goal" : "exit");
const reachable = ({ world }) => new Set(world.paths.map(({ goal }) => goal)).size;

function isReason({ world, step }, why) {
  const { entry, before, rivals, priority } = step;
  if (why.startsWith("the only cell waiting")) return rivals.length === 0;
  if (why === "at the front of the queue") return before[0] === entry;
  if (why === "on top of the stack") return before.at(-1) === entry;
  const [, rival, value, how] = why.match(/^(?:lowest|tied with (.+)) at \w = ([\d.]+)(?: but (.*))?$/);
  const tied = rivals.filter((other) => isClose(priority(other), priority(entry)));
  const wins = {
    "in first": (other) => before.indexOf(entry) < before.indexOf(other),
    "in last": (other) => before.indexOf(entry) > before.indexOf(other),
    "lower in h": (other) => step.estimate(entry) < step.estimate(other),
    "first by name": (other) => world.rankByName(entry.cell) < world.rankByName(other.cell),
  };
  const isRival = ({ cell }) => rival === (cell === entry.cell ? "another way to it" : cell);
  return shows(value, priority(entry)) && (rival ? tied.filter(isRival).some(wins[how]) : tied.length === 0);
}

function areDeeds({ step, run }, deeds) {
  if (deeds === "went no further from it") return !step.isExpanded;
  const depth = step.entry.path.length - 1;
  if (deeds === "stopped there, at the depth limit") return !step.isExpanded && depth === limitAt(run, step);
  const list = "(\\d+ cells|(?:\\(\\d+,\\d+\\)(?:, | and )?)+)";
  const said = (verb) => deeds.match(`${verb} ${list}`)?.[1];
  const distance = deeds.match(/(\d+) steps? out/)?.[1];
  return (
    step.isExpanded &&
    names(said("added"), step.added) &&
    names(said("cheaper way to"), step.improved) &&
    names(said("moved"), step.moved) &&
    names(said("reopened"), step.reopened) &&
    (!distance || depth + 1 === number(distance))
  );
}

const limitAt = ({ steps, limit }, step) =>
  steps.slice(0, steps.indexOf(step) + 1).findLast(({ round }) => round !== undefined)?.round ?? limit;

function isWhyLeft({ world, run, step }, why) {
  if (why === "which is at the depth limit") return step.path.length === limitAt(run, step);
  if (why === "as no other goal is left to reach")
    return world.goals.every((goal) => goal === step.cell || step.path.includes(goal));
  return why === "which has no way on left to try";
}

const hasLine = ({ run }, pattern) => run.lines.some(({ text }) => pattern.test(text));

/** Each is given the facts, then the parts of the sentence in brackets. */
const CLAIMS = [
  [/^The start, (\S+), is in the [a-z ]+$/, ({ world }, cell) => cell === world.start],
  [/^Nothing has been taken yet$|^The path is empty$/, ({ step }) => !step.cell],
  [/^One search waits at the start and another at (?:the|every) goal$/, ({ run }) => run.sides.length === 2],
  [/^The search is about to step onto the start$/, ({ run, world }) => run.steps[1].cell === world.start],
  [
    /^(From the goal’s side, t|T)ook (the goal )?(\S+), (.+?), and (.+)$/,
    (facts, opening, goal, cell, why, deeds) => {
      const { world, run, step } = facts;
      const isForward = step.side !== run.sides[1];
      return (
        cell === step.cell &&
        isForward === (opening === "T") &&
        Boolean(goal) === (isForward && world.goals.includes(cell)) &&
        (why !== "the only cell waiting" || run.sides.length === 1) &&
        isReason(facts, why) &&
        areDeeds(facts, deeds)
      );
    },
  ],
  [/^Stepped onto the start, (\S+)$/, ({ step }, cell) => String(step.path) === cell && !step.isRetreat],
  [
    /^Stepped onto (\S+), the next way on that is not a known dead end$/,
    ({ step }, cell) => step.path.length > 1 && step.path.at(-1) === cell && !step.isRetreat,
  ],
  [
    /^Stepped onto (\S+), where f = (\S+) is within this round’s bound of (\S+)$/,
    ({ world, step }, cell, f, bound) =>
      cell === step.path.at(-1) &&
      shows(f, world.costOf(step.path) + world.estimate(cell, world.goals)) &&
      shows(bound, step.bound),
  ],
  [
    /^Stepped onto the goal (\S+), which makes (\d+) paths?$/,
    ({ world, step }, cell, many) =>
      cell === step.cell && world.goals.includes(cell) && number(many) === step.found + 1,
  ],
  [
    /^Stepped onto (\S+), the next neighbour(?: that is not (marked|on the path))?$/,
    ({ step }, cell, test) =>
      step.path.length > 1 &&
      step.path.at(-1) === cell &&
      !step.isRetreat &&
      !step.wasMarked &&
      (test !== "on the path" || step.path.indexOf(cell) === step.path.length - 1),
  ],
  [
    /^Stepped back from (\S+), (.+?)(?:, and (left it marked|unmarked it))?$/,
    (facts, cell, why, marking) => {
      const { isRetreat, wasMarked, isMarked } = facts.step;
      const truth = wasMarked ? (isMarked ? "left it marked" : "unmarked it") : undefined;
      return isRetreat && facts.step.cell === cell && marking === truth && isWhyLeft(facts, why);
    },
  ],
  [/^A new round begins, with a depth limit of (\d+)$/, ({ step }, limit) => step.round === number(limit)],
  [/^Threw away (.+), taken before$/, ({ step }, cells) => names(cells, step.discarded)],
  [
    /^Found no route under the depth limit of (\d+)$/,
    ({ run }, limit) => run.found.length === 0 && run.limit === number(limit),
  ],

  [
    /^No route: no (\w+) can be reached from the start$/,
    (facts, noun) => reachable(facts) === 0 && isKindOfGoal(facts, noun),
  ],
  [
    /^The closest it gets is (\S+), in (.+)$/,
    ({ world }, cell, length) => {
      const gap = (from) => Math.min(...world.goals.map((goal) => Math.hypot(...world.gaps(from, goal))));
      const ways = world.withGoals(world.open).paths;
      const cost = world.withGoals([cell]).cheapest();
      return (
        ways.every(({ goal }) => gap(goal) >= gap(cell)) &&
        ways.some((way) => way.goal === cell && isClose(way.cost, cost) && isOfLength(length, way))
      );
    },
  ],
  [
    /^Reached (\S+) in (.+), after expanding (\d+) cells?(, counting repeats)?$/,
    ({ paths: [path], counted }, goal, length, many, repeats) =>
      goal === path.goal &&
      isOfLength(length, path) &&
      number(many) === (repeats ? counted.length : new Set(counted).size),
  ],
  [
    /^The goal is (not )?counted among them$/,
    ({ paths: [path], counted }, not) => counted.includes(path.goal) === !not,
  ],
  [
    /^One (\w+) can be reached: (\S+), in (.+)$/,
    (facts, noun, goal, length) =>
      reachable(facts) === 1 &&
      isKindOfGoal(facts, noun) &&
      goal === facts.paths[0].goal &&
      isOfLength(length, facts.paths[0]),
  ],
  [
    /^Reached (.+) (exit|goal)s?$/,
    (facts, many, noun) => isCount(many, reachable(facts)) && isKindOfGoal(facts, noun),
  ],
  [
    /^The first is (\S+), in (.+)$/,
    ({ run, paths }, goal, length) => goal === run.found[0] && isOfLength(length, paths[0]),
  ],
  [
    /^There (?:is|are) (.+) shortest paths?(?::|, each of) (.+)$/,
    (facts, many, length) =>
      isCount(many, ties(facts).length) && ties(facts).every((path) => isOfLength(length, path)),
  ],
  [
    /^There (?:is|are) (.+) paths? that repeats? no cell$/,
    ({ world }, many) => isCount(many, world.paths.length),
  ],
  [
    /^(?:Only the first is|The first (\d+) are) listed$/,
    ({ paths }, many = "1") => paths.length === number(many),
  ],
  [
    /^The cheapest path (?:to (\S+) )?costs ([\d.]+)(?:, not ([\d.]+))?$/,
    (facts, goal, cost, found) =>
      shows(cost, facts.world.cheapest(goal)) &&
      (!found || shows(found, facts.paths.find((path) => path.goal === goal).cost)),
  ],

  [/^Shortest is guaranteed$/, (facts) => dearer(facts).length === 0],
  [/^Shortest is not guaranteed$/, ({ world }) => world.keys.mode !== "all-paths"],
  [/^Lists paths of every length$/, ({ world }) => world.keys.mode === "all-paths"],
  [/^DFS keeps the first way it finds$/, ({ algorithm }) => algorithm === "dfs"],
  [/^Greedy search ignores the cost so far$/, ({ algorithm }) => algorithm === "greedy"],
  [
    /^This search counts moves, and here they can differ in cost$/,
    ({ algorithm, world }) => ["bfs", "iddfs"].includes(algorithm) && world.canMovesDiffer,
  ],
  [/^This heuristic can overestimate$/, ({ world }) => world.canOverestimate],
  [
    /^The estimates are inconsistent, and what has been expanded is never reopened$/,
    ({ world, entered }) => world.isInconsistent && new Set(entered).size === entered.length,
  ],
  [/^What is waiting never takes a cheaper way$/, (facts) => hasLine(facts, /^if next has not been seen/)],
  [
    /^A goal is accepted when it is generated, before cheaper ways have had their turn$/,
    (facts) => hasLine(facts, /^if next is a goal/),
  ],
  [/^What a round first reaches the long way round stays marked$/, (facts) => hasLine(facts, /^forget/)],
  [/^With this weight the heuristic can overestimate$/, ({ world }) => world.keys["heuristic-weight"] > 1],
  [/^This time it found a cheapest path$/, (facts) => facts.paths.length === 1 && dearer(facts).length === 0],
  [
    /^This time each path is a cheapest one to its end$/,
    (facts) => facts.paths.length > 1 && dearer(facts).length === 0,
  ],
  [
    /^(?:This path|The path to (\S+)) costs ([\d.]+) more \(([\d.,]+)%\) than the cheapest$/,
    (facts, goal, extra, percent) => {
      const path = goal
        ? facts.paths.find((one) => one.goal === goal)
        : facts.paths.length === 1 && facts.paths[0];
      const cheapest = least(facts, path);
      const share = (100 * (path.cost - cheapest)) / cheapest;
      return share > 0 && shows(extra, path.cost - cheapest) && Math.abs(number(percent) - share) <= 0.05001;
    },
  ],
  [
    /^(\d+) other paths? costs? more than (?:it|they) need$/,
    (facts, many) => number(many) === dearer(facts).length - 1,
  ],
];

const unused = new Set(CLAIMS.map(([pattern]) => pattern));

/** The kinds of sentence that have not come up yet. */
export const unusedClaims = () => [...unused];

/**
 * @param facts the `world`, the `algorithm`, the `paths` it listed, and the interpreter's `run`, with the cells
 * that it `entered`, those that the course has `counted`, and the `step` on show
 */
export function checkClaims(text, facts) {
  assert.doesNotMatch(text, /(?<![\d.,])(?:1|one) (?:\w+ )?(?:step|cell|path|exit|goal)s\b|\b1 are\b/);
  assert.doesNotMatch(text, /\b(?:[02-9]|\d\d+) (?:step|cell|path|exit|goal)\b/);
  for (const sentence of text.split(/\.(?: |$)/).filter(Boolean)) {
    const [pattern, holds] =
      CLAIMS.find(([pattern]) => pattern.test(sentence)) ?? assert.fail(`What is "${sentence}"?`);
    unused.delete(pattern);
    assert.ok(holds(facts, ...sentence.match(pattern).slice(1)), `"${sentence}" is false`);
  }
}
