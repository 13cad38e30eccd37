// The lesson on mistakes says that no rectangle with fewer cells exposes each mistake. This is the search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../pkg/index.js";
import { readCourse, readFence } from "../../www/lessons/build/course.mjs";
import { MISTAKES } from "../../www/lessons/build/mistakes.mjs";
import { Figure, fences, room } from "./figure.mjs";

/** Every way to put walls, a start and a goal in a rectangle. */
function* mazesOf(rows, cols) {
  const area = rows * cols;
  for (let start = 0; start < area; start++) {
    for (let goal = 0; goal < area; goal++) {
      for (let walls = 0; walls < 2 ** area && start !== goal; walls++) {
        if (walls & ((1 << start) | (1 << goal))) continue;
        const grid = Array(rows).fill("");
        for (let at = 0; at < area; at++)
          grid[Math.floor(at / cols)] += at === start ? "S" : at === goal ? "G" : ".#"[(walls >> at) & 1];
        yield grid;
      }
    }
  }
}

function* mazesSmallerThan(area, narrowest = 1) {
  for (let rows = narrowest; rows < area; rows++) {
    for (let cols = narrowest; rows * cols < area; cols++) yield* mazesOf(rows, cols);
  }
}

/** The faulty run, or undefined if it reads past the edge. */
function attempt(mistake, grid) {
  try {
    return MISTAKES[mistake](grid);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}

/** Whether the faulty code, with no error, loops or gives another answer than the solver under a figure's rules. */
function exposes(mistake, grid, { mode, options }) {
  const run = attempt(mistake, grid);
  if (!run) return false;
  const { paths } = solve(grid, null, mode, options);
  const crossesWall = run.paths.flat().some(({ row, col }) => grid[row][col] === "#");
  if (run.repeatsStep || crossesWall || run.paths.length !== paths.length) return true;
  return paths.length > 0 && (run.cost ?? run.paths[0].length - 1) !== paths[0].cost;
}

const shown = fences(
  readCourse("en").lessons.find(({ name }) => name === "6-mistakes"),
  "maze",
  "trace",
);
const figures = Object.fromEntries(
  shown.flatMap(({ lang, text }, at) =>
    lang === "trace" ? [[readFence(text).keys.mistake, new Figure(shown[at - 1].text)]] : [],
  ),
);

test("the search covers every maze", () => {
  const mazes = [...mazesSmallerThan(5)].map(String);
  // Shapes, times places for the start and the goal, times walls in the rest.
  assert.equal(new Set(mazes).size, 2 * 2 + 2 * 6 * 2 + 3 * 12 * 4);
});

for (const mistake of Object.keys(MISTAKES)) {
  test(`${mistake}: the lesson's maze exposes it, and none smaller does`, () => {
    const figure = figures[mistake];
    assert.ok(exposes(mistake, figure.grid, figure));
    // A corridor has one route at most, so no estimate can mislead there, and most of the mazes are corridors.
    const narrowest = mistake === "manhattan" ? 2 : 1;
    for (const grid of mazesSmallerThan(figure.area, narrowest))
      assert.ok(!exposes(mistake, grid, figure), grid.join("/"));
  });
}

test("the faults are the ones that the lesson names", () => {
  const run = (mistake) => MISTAKES[mistake](figures[mistake].grid);
  assert.equal(run("not-in-queue").repeatsStep, 1);
  assert.deepEqual(run("squeeze").paths, [figures.squeeze.solve({ diagonal: "always" }).cells]);
  assert.throws(() => MISTAKES.swapped(room(1, 2).grid), RangeError);
  const { order, cost } = figures.manhattan.solve({ heuristic: "manhattan" });
  const faulty = run("manhattan");
  assert.deepEqual(
    [faulty.steps.map(({ taken: { row, col } }) => ({ row, col })), faulty.cost],
    [order, cost],
  );
});
