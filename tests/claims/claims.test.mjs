// Whatever the widget says about a search is true: its sentence, badge, table, frontier and code, at each step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../package/consumer/random.mjs";
import { badge, chinese, code, compare, describeHold, english, sentence, withScene } from "./board.mjs";
import { interpret, unusedLines } from "./interpreter/index.mjs";
import { isClose } from "./oracle.mjs";
import { checkClaims, unusedClaims } from "./sentences.mjs";
import { conventionKeys, MODES, randomGraph, randomMaze, searchKeys } from "./worlds.mjs";

const SCENES = Number(process.env.SCENES ?? 150);
const MOST_STEPS = 300;

const name = (place) => (Array.isArray(place) ? `(${place})` : place);

/** The cells and numbers in a text. English spells out a lone 1. */
const figures = (text) =>
  (text.match(/\(\d+,\d+\)|\d+(?:[.,]\d+)*/g) ?? []).filter((figure) => figure !== "1").toSorted();

/** Says it in English, having checked that the Chinese has the same figures. */
function said(world, say, model) {
  const [text, translation] = [say(english, model), say(chinese, model)];
  assert.deepEqual(figures(translation), figures(text), translation);
  assert.doesNotMatch(translation, /undefined|NaN|object/);
  world.plain(translation);
  return world.plain(text);
}

/** All that is on show at each step of the lane with the focus. */
function play(world, model) {
  const steps = [];
  do {
    model.seek(steps.length);
    const { action, subject, offered } = model.view.now;
    steps.push({
      action,
      cell: name(subject?.cell),
      offered: offered.map(({ cell }) => name(cell)),
      text: said(world, sentence, model),
      marked: model.queries.code().map(({ justRan }) => justRan),
      isLast: model.view.now.isLast,
      frontiers: [false, true].map((side) => model.queries.frontierRows(side, 0, 9999)),
    });
  } while (!model.view.now.isLast);
  return steps;
}

function listedPaths(world, model) {
  return model.queries.pathRows(0, 99).map(({ goal, steps, cost }, number) => {
    const cells = world.plain(model.queries.pathText(number)).split(" ");
    assert.ok(
      cells.every((cell, at) =>
        at === 0 ? cell === world.start : world.neighbors(cells[at - 1]).includes(cell),
      ),
    );
    assert.deepEqual([name(goal), steps], [cells.at(-1), cells.length - 1]);
    assert.ok(world.goals.includes(cells.at(-1)) && isClose(cost, world.costOf(cells)));
    return { goal: name(goal), steps, cost, cells };
  });
}

function checkStep(lines, shown, step) {
  const marked = lines.filter((_, at) => shown.marked[at]);
  // Before a backtracking search has begun, the mark is on the lines that begin it.
  if (step.ran.size > 0)
    assert.deepEqual(
      marked,
      lines.filter((_, at) => step.ran.has(at)),
    );
  if (step.path)
    assert.deepEqual(shown.frontiers[0].rows.map(({ cell }) => name(cell)).toReversed(), step.path);
  for (const [side, waiting] of (step.waiting ?? []).entries()) {
    const { rows, ways } = shown.frontiers[side];
    const describe =
      ways.length > 0 && ways.every(({ isWhole }) => isWhole)
        ? ({ path }) => path.join(" ")
        : ({ cell }) => cell;
    const listed = rows.map(({ cell }, at) =>
      describe({ cell: name(cell), path: ways[at]?.places.map(name) }),
    );
    const expected = step.isDrained ? [] : waiting.map(describe);
    // A search may end in the middle of a step, before it has put a stack in order.
    assert.deepEqual(...[listed, expected].map((list) => (shown.isLast ? list.toSorted() : list)));
  }
}

/** Returns the true figures for the lane's row of the comparison. */
function checkLane(world, model) {
  const lines = code(english, model).map((line) => ({ ...line, text: world.plain(line.text) }));
  const shown = play(world, model);
  assert.equal(new Set(code(chinese, model).map(({ text }) => text)).size, lines.length);
  const run = interpret(world, lines, shown);
  const cellsOf = (steps) => steps.slice(1).map(({ cell }) => cell);
  assert.deepEqual(cellsOf(shown), cellsOf(run.steps), "the code does not do what the search did");

  const paths = listedPaths(world, model);
  const entered = cellsOf(run.steps.filter(({ isRetreat }) => !isRetreat));
  const { algorithm } = model.view.lanes[model.view.lane].outcome.method;
  const { mode, course, bidirectional } = world.keys;
  if (mode === "shortest" && !bidirectional && algorithm !== "jps")
    assert.deepEqual(paths[0]?.cells, run.answer);
  const counted = course === "cs188" ? entered.filter((cell) => !world.goals.includes(cell)) : entered;
  const facts = { world, algorithm, paths, run, entered, counted };
  for (const [at, step] of run.steps.entries()) {
    checkStep(lines, shown[at], step);
    checkClaims(shown[at].text, { ...facts, step });
  }
  checkClaims(said(world, badge, model), facts);
  if (
    paths.some((path) => !isClose(path.cost, world.cheapest(path.goal))) &&
    world.keys.mode !== "all-paths"
  ) {
    assert.match(badge(english, model), /more \(/);
  }
  const held = ({ path, waiting }) => (path ?? waiting?.flat() ?? []).length;
  const seeds = run.sides?.flatMap(({ sources }) => sources).length ?? 0;
  return { expanded: counted.length, peak: Math.max(seeds, ...run.steps.map(held)), paths };
}

function checkTable(view, rows) {
  const truths = [({ expanded }) => expanded, ({ peak }) => peak, ({ paths }) => paths[0]?.cost];
  for (const [column, { title, cells }] of compare(english, view).entries()) {
    const values = rows.map(truths[column]);
    for (const [lane, { text, isBest }] of cells.entries()) {
      assert.equal(text, values[lane]?.toLocaleString("en", { maximumFractionDigits: 2 }) ?? "–", title);
      if (isBest)
        assert.ok(
          values.every((other = Infinity) => other > values[lane] - 1e-6),
          title,
        );
    }
    if (title !== "Cost") continue;
    assert.ok(rows.every(({ paths }) => paths.every(({ cost }) => isClose(cost, paths[0].cost))));
  }
}

async function checkWorld(world) {
  if (world.mayNeverEnd) return;
  await withScene(world.text, (model, { lanes, stepCount }) => {
    // Jump points over costs, and listing ties with no guarantee, are refused.
    if (lanes.some(({ failure }) => failure?.obstacle) || stepCount > MOST_STEPS) return;
    const rows = lanes.map((_, lane) => {
      model.act((board) => board.focusLane(lane));
      return checkLane(world, model);
    });
    checkTable(model.view, rows);
  });
}

test("every claim holds on seeded scenes", async (t) => {
  const kinds = [
    ...MODES.map((mode) => [mode, (random) => searchKeys(random, mode), SCENES]),
    ["conventions", conventionKeys, 3 * SCENES],
  ];
  for (const [kind, randomKeys, many] of kinds) {
    for (const [subject, randomWorld] of Object.entries({ mazes: randomMaze, graphs: randomGraph })) {
      await t.test(`${kind}, on ${subject}`, async () => {
        const random = seeded(kind);
        for (let made = 0; made < many; made++) {
          const world = randomWorld(random, randomKeys(random));
          await checkWorld(world).catch((cause) => {
            throw new Error(`${cause.message}\n${world.text}`, { cause });
          });
        }
      });
    }
  }
  assert.deepEqual([...unusedClaims(), ...unusedLines()], [], "the scenes never led to these");
});

test("a path is measured against the cheapest to its own goal", async () => {
  await withScene("mode: all-exits\ncompare: bfs dijkstra\nGS9.G\n.....", (model) => {
    assert.match(badge(english, model, 0), /The path to \(0,4\) costs 6 more \(120%\) than the cheapest\.$/);
    assert.equal(badge(english, model, 1), "Shortest is guaranteed.");
    assert.match(sentence(english, model), /The cheapest path to \(0,4\) costs 5, not 11\.$/);
  });
  await withScene("mode: all-exits\nalgorithm: dfs\nSG..\n....\nG...", (model) =>
    assert.match(badge(english, model), /The path to \(2,0\) costs \d+ more/),
  );
});

test("paths that tie in cost are not said to tie in steps", () =>
  withScene("mode: all-shortest\nS.\n3.\nG.", (model) => {
    assert.equal(sentence(english, model), "There are 2 shortest paths, each of cost 4.");
    assert.equal(sentence(chinese, model), "最短路径有 2 条，每条都是代价 4。");
  }));

test("a search that stops with a cell waiting shows the line that stopped it", () =>
  withScene("#S####\n..#..#\n#....#\n######", (model) => {
    assert.equal(model.queries.frontierRows(false, 0, 9).total, 1);
    assert.ok(
      code(english, model).some(({ text, justRan }) => justRan && text === "if it was the last goal: stop"),
    );
  }));

test("more than one is singular", () =>
  withScene("max-paths: 1\n.S.", (model) =>
    assert.equal(
      sentence(english, model),
      "Reached more than one exit. The first is (0,2), in 1 step. Only the first is listed.",
    ),
  ));

test("a setting on hold is said, with what holds it", () =>
  withScene("mode: all-shortest\nS..G", (model) => {
    model.choose({ compare: "", algorithm: "dfs" });
    const [hold] = model.view.holds;
    assert.match(describeHold(english, model.view, hold), /“every shortest path” cannot run with DFS/);
    assert.match(describeHold(chinese, model.view, hold), /“所有最短路径”.*DFS/);
  }));
