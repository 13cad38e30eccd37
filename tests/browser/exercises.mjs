import assert from "node:assert/strict";
import { COLORS, linkOf, PHONE, pageTest } from "./site.mjs";

const ROOM = "S..\n.#.\n..G";
const DETOUR = "S.G\n...";

pageTest(
  "next-cell advances on the right cell, explains a wrong one, and ends with a score",
  { scene: ROOM },
  async (tab) => {
    await tab.menu("Practise", "Be the algorithm");
    const heard = await tab.record("answer");
    assert.equal(await tab.get("step"), 1);
    assert.equal(await tab.element.locator(".frontier, .paths, .transport").count(), 0);
    await tab.click([1, 0]);
    assert.equal(await tab.sentence(), "(1,0) is in the queue, but (0,1) went in first.");
    assert.equal(await tab.get("step"), 1);
    for (const cell of [
      [0, 1],
      [1, 0],
      [0, 2],
      [2, 0],
      [1, 2],
      [2, 1],
      [2, 2],
    ])
      await tab.click(cell);
    assert.match(await tab.sentence(), /You got 6 of 7 on the first try/);
    const answers = (await heard()).map(([, detail]) => detail);
    assert.deepEqual(answers[0], { correct: false, finished: false, mistakes: 1 });
    assert.deepEqual(answers.slice(7), [{ correct: true, finished: true, mistakes: 1 }]);
    assert.deepEqual(await tab.rows(), ROOM.split("\n"));
  },
);

pageTest(
  "draw-path by finger finds the first wrong turn",
  { ...PHONE, scene: `exercise: draw-path\n${DETOUR}` },
  async (tab) => {
    const draw = async (...cells) =>
      tab.touch(...(await Promise.all(cells.map(async (cell) => [await tab.point(cell)]))));
    assert.equal(await tab.pixel([0, 1], [0.1, 0.5]), COLORS.floor);
    await draw([0, 0], [0, 1], [1, 1], [1, 2], [0, 2]);
    assert.equal(
      await tab.sentence(),
      "Legal, but it costs 4 and the cheapest costs 2: it first goes astray at (1,1).",
    );
    await draw([0, 1], [0, 2]);
    assert.match(await tab.sentence(), /^Correct/);
  },
);

pageTest(
  "draw-path by keyboard takes any cheapest route, but not one through a wall",
  { scene: `exercise: draw-path\n${ROOM}` },
  async (tab) => {
    const heard = await tab.record("answer");
    await tab.element.locator(".stage").focus();
    await tab.keys("ArrowDown", "Enter", "ArrowRight", "Enter");
    await tab.press("Check");
    assert.equal(await tab.sentence(), "(1,1) is a wall.");
    await tab.element.locator(".stage").focus();
    await tab.keys("ArrowLeft", "Enter", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter");
    assert.deepEqual((await heard()).at(-1), ["answer", { correct: true, finished: true, mistakes: 1 }]);
  },
);

pageTest(
  "check marks a program's output and names the usual causes",
  { scene: "exercise: check\nS...\n.##.\n...G" },
  async (tab) => {
    const verdicts = {
      "(0,0) (0,1) (0,2) (1,2) (2,2) (3,2)": /^Correct.*\(x, y\) from 0/,
      "(1,1) (2,1) (3,1) (3,2) (3,3) (3,4)": /^Correct.*\(row, col\) from 1/,
      "(0,0) (1,0) (0,1) (2,0) (0,2) (2,1) (0,3) (2,2) (1,3) (2,3)": /^Correct.*an order of 10 cells/,
      6: /length is 5, not 6.*counted cells/,
      hello: /No path, order or length was found/,
      "[2,3] [2,2] [2,1] [2,0] [1,0] [0,0]": /^Correct/,
      RRRDD: /^Correct/,
    };
    for (const [answer, verdict] of Object.entries(verdicts)) {
      await tab.click([0, 1]);
      await tab.page.getByLabel("Your program’s output").fill(answer);
      await tab.press("Check");
      assert.match(await tab.sentence(), verdict);
    }
  },
);

pageTest(
  "the answer stays hidden until it is asked for",
  { scene: `exercise: check\n${DETOUR}` },
  async (tab) => {
    await tab.element.locator(".stage").focus();
    await tab.keys("End", "p", "ArrowRight", "Enter");
    assert.equal(await tab.sentence(), "(0,1): open.");
    await tab.keys("Escape", "Tab");
    assert.equal(await tab.pixel([0, 1], [0.1, 0.5]), COLORS.floor);
    await tab.press("Show the answer");
    assert.equal(await tab.pixel([0, 1], [0.1, 0.5]), COLORS.firstPath);
    await tab.menu("Practise", "End the exercise");
    assert.equal(await tab.get("value"), `version: 1\n${DETOUR}\n`);
  },
);

for (const exercise of ["next-cell", "draw-path"]) {
  pageTest(
    `a pinch is no answer to ${exercise}`,
    { ...PHONE, scene: `exercise: ${exercise}\n${ROOM}` },
    async (tab) => {
      const state = async () => [await tab.sentence(), await tab.text(".exercise")];
      const before = await state();
      const [left, middle, right] = await Promise.all([0, 1, 2].map((col) => tab.point([1, col])));
      await tab.touch([left], [left, middle], [left, right]);
      assert.deepEqual(await state(), before);
      assert.equal(await tab.text(".tool[aria-pressed=true]"), "Answer");
    },
  );
}

pageTest(
  "in next-cell a tap answers, and a swipe scrolls the page",
  { ...PHONE, scene: `exercise: next-cell\n${ROOM}` },
  async (tab) => {
    await tab.touch([await tab.point([0, 1])]);
    const [x, y] = await tab.point([2, 0]);
    await tab.touch(...[0, 40, 80, 120].map((up) => [[x, y - up]]));
    assert.ok((await tab.page.evaluate(() => scrollY)) > 0);
    assert.equal(await tab.sentence(), "Yes, (0,1). Which is next?");
  },
);

pageTest(
  "a route to the farther exit is not called the cheapest of all",
  { scene: "exercise: draw-path\nmode: all-exits\nGS..G" },
  async (tab) => {
    await tab.drag([0, 1], [0, 4]);
    assert.equal(await tab.sentence(), "Correct: the route is legal, and none to the same goal is cheaper.");
  },
);

async function answer(tab, text) {
  await tab.element.locator(".answer").fill(text);
  await tab.press("Check");
}

pageTest(
  "a wrong order is replayed beside a right one, and stops at its fault with the queue as it was",
  { scene: "exercise: check\nS..\n..G" },
  async (tab) => {
    await answer(tab, "Order: (0,0) (0,1) (0,2) (1,0) (1,1) (1,2)");
    assert.match(
      await tab.sentence(),
      /^Cell number 3 cannot be \(0,2\): \(1,0\) went into the queue before it/,
    );
    await tab.element.locator(".waiting-then").waitFor();
    assert.equal(await tab.text(".replay"), "In the queue then, next first: (1,0), (0,2), (1,1) 3 / 3");
    assert.match(await tab.ask((element) => element.toSVG()), />Yours<.*>A right one</s);
    assert.notEqual(await tab.pixel([1, 1]), COLORS.floor);
    await tab.page.getByRole("slider", { name: "Step of the replay" }).fill("1");
    assert.equal(await tab.pixel([1, 1]), COLORS.floor);
    await tab.press("Show the answer");
    assert.doesNotMatch(await tab.ask((element) => element.toSVG()), /Yours/);
  },
);

pageTest(
  "a student can say that a list is an order, and what cannot be read is no mistake",
  { scene: "exercise: check\nS..\n..G" },
  async (tab) => {
    const heard = await tab.record("answer");
    await answer(tab, "Nodes expanded: 3");
    assert.match(await tab.text(".announcer"), /No path, order or length/);
    await answer(tab, "(0,0) (0,1) (0,2) (1,2)");
    await tab.choose("What the list is", "An order of visits");
    await tab.press("Check");
    assert.deepEqual(
      (await heard()).map(([, detail]) => detail),
      [
        { correct: true, finished: true, mistakes: 0 },
        { correct: false, finished: false, mistakes: 1 },
      ],
    );
  },
);

const GRAPH = "algorithm: dijkstra\nstart: S\ngoals: G\nS -> A 1\nS -> B 4\nA -> B 1\nB -> G 1\nS -> G 9";

function middleOf(tab, name) {
  return tab.ask((element, name) => {
    const { x, y, width, height } = element.nodeRect(name);
    return [x + width / 2, y + height / 2];
  }, name);
}

async function clickNodes(tab, names) {
  for (const name of names) await tab.page.mouse.click(...(await middleOf(tab, name)));
}

pageTest(
  "next-cell asks for a graph's next node",
  { scene: `exercise: next-cell\n${GRAPH}` },
  async (tab) => {
    assert.match(await tab.sentence(), /^Which node does/);
    await clickNodes(tab, "B");
    assert.match(await tab.sentence(), /^B is in the .*, but it has g = 4 and A has g = 1/);
    await clickNodes(tab, "ABG");
    assert.match(await tab.sentence(), /You got 2 of 3 on the first try/);
  },
);

pageTest(
  "a graph's route is clicked or dragged, and survives a reload",
  { url: linkOf(`exercise: draw-path\n${GRAPH}`) },
  async (tab) => {
    await clickNodes(tab, "AG");
    assert.equal(await tab.sentence(), "No edge leads from A to G.");
    await tab.page.reload();
    assert.equal(await tab.text(".exercise .tally"), "2 steps · 1 mistake");
    await tab.page.mouse.move(...(await middleOf(tab, "A")));
    await tab.page.mouse.down();
    for (const name of "BG") await tab.page.mouse.move(...(await middleOf(tab, name)));
    await tab.page.mouse.up();
    assert.match(await tab.sentence(), /^Correct/);
  },
);

pageTest("check marks output for a graph", { scene: `exercise: check\n${GRAPH}` }, async (tab) => {
  await answer(tab, "S -> B -> G");
  assert.match(await tab.sentence(), /costs 5 and the cheapest costs 3/);
  await answer(tab, "(3, ['S', 'A', 'B', 'G'])");
  assert.match(await tab.sentence(), /^Correct/);
});
