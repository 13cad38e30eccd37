import assert from "node:assert/strict";
import { COLORS, PHONE, pageTest } from "./site.mjs";

const TEN_FOURTEEN =
  "algorithm: astar\ndiagonal: always\nmove-cost: 10-14\nS....\n.###.\n...#.\n..##.\n....G";
const openSquare = (side) =>
  `goals: ${side - 1},${side - 1}\nstart: 0,0\n${`${".".repeat(side)}\n`.repeat(side)}`;

pageTest("a step shows its queue, its code and its reason", {}, async (tab) => {
  const heard = await tab.record("step");
  await tab.press("First step");
  for (let step = 0; step < 2; step++) await tab.press("Step forward");
  assert.deepEqual(
    await heard(),
    [0, 1, 2].map((step) => ["step", { step }]),
  );
  assert.equal(
    await tab.sentence(),
    "Took (1,1), the only cell waiting, and added (1,2) and (2,1), 2 steps out.",
  );
  await tab.press("Step forward");
  assert.deepEqual(await tab.texts(".frontier .place"), ["(2,1)", "(1,3)"]);
  assert.deepEqual(await tab.texts(".frontier .news"), ["", "new"]);
  assert.ok((await tab.texts(".code [aria-current]")).includes("put next in the queue"));
  assert.equal(await tab.pixel([1, 4]), COLORS.floor);
  assert.equal(await tab.pixel([1, 3]), await tab.pixel([2, 1]));
  assert.equal(new Set([COLORS.floor, await tab.pixel([1, 3]), await tab.pixel([1, 2])]).size, 3);
});

pageTest("the frontier's first row is always the next cell taken", {}, async (tab) => {
  for (const algorithm of ["bfs", "dfs", "dijkstra", "greedy", "astar", "jps"]) {
    await tab.set("value", TEN_FOURTEEN.replace("astar", algorithm));
    const options = { algorithm, diagonal: "always", moveCost: "10-14", recordOrder: true };
    const { order } = await tab.ask(
      ({ value }, options) => mazewalk.solve(value, null, "shortest", options),
      options,
    );
    assert.equal(await tab.get("stepCount"), order.length);
    for (const [step, { row, col }] of order.entries()) {
      await tab.set("step", step);
      assert.equal((await tab.texts(".frontier .place"))[0], `(${row},${col})`, `${algorithm}, step ${step}`);
    }
  }
});

pageTest("a step's picture is the same however it was reached", { scene: TEN_FOURTEEN }, async (tab) => {
  await tab.set("step", 4);
  const direct = await tab.picture();
  await tab.press("Step forward");
  assert.notEqual(await tab.picture(), direct);
  await tab.press("Step back");
  assert.equal(await tab.picture(), direct);
  await tab.page.getByRole("slider").fill("0");
  await tab.ask((element) => {
    element.play();
    return new Promise((done) =>
      element.addEventListener("step", () => element.step === 4 && done(element.pause())),
    );
  });
  assert.equal(await tab.picture(), direct);
});

pageTest("play runs from the start, draws the paths and ends", {}, async (tab) => {
  const finished = await tab.picture();
  await tab.choose("Speed", "30/s");
  const heard = await tab.record("step", "ended");
  await tab.press("Play");
  assert.equal(await tab.get("paused"), false);
  await tab.page.waitForFunction(() => document.querySelector("maze-walk").paused);
  const events = await heard();
  assert.deepEqual(
    [events[0], ...events.slice(-2)],
    [
      ["step", { step: 0 }],
      ["step", { step: 23 }],
      ["ended", null],
    ],
  );
  assert.equal(await tab.picture(), finished);
  // The speed is kept with the scene, and is no edit.
  assert.match(await tab.get("value"), /speed: 30/);
  assert.ok(await tab.page.getByRole("button", { name: "Undo" }).isDisabled());
});

pageTest("inspecting a cell gives its values and goes to its step", { scene: TEN_FOURTEEN }, async (tab) => {
  await tab.press("Inspect");
  await tab.click([2, 1]);
  // One straight move and one diagonal; two diagonals and one straight to go.
  assert.equal(await tab.sentence(), "(2,1): explored, g = 24, h = 38, f = 62, from (1,0).");
  await tab.press("Found at step 3");
  assert.equal(await tab.get("step"), 3);
  assert.deepEqual(await tab.texts(".frontier [aria-selected=true] .place"), ["(2,1)"]);
});

pageTest(
  "pointing at a cell or at its row lights both",
  { scene: `step: 3\n${TEN_FOURTEEN}` },
  async (tab) => {
    const plain = await tab.picture();
    await tab.page.locator(".frontier .row").first().hover();
    assert.notEqual(await tab.picture(), plain);
    await tab.page.mouse.move(...(await tab.point([2, 0])));
    assert.deepEqual(await tab.texts(".frontier .lit .place"), ["(2,0)"]);
  },
);

pageTest("the badge says why a path may lose, and by how much", { scene: "S9G\n..." }, async (tab) => {
  assert.match(await tab.text(".badge"), /not guaranteed This search counts moves.* costs 6 more \(150%\)/);
  await tab.press("Compare");
  await tab.choose("and", "Dijkstra");
  assert.deepEqual(await tab.texts(".comparison td:last-child"), ["10", "4"]);
  assert.match(
    (await tab.texts(".badge")).join(" | "),
    /^Shortest is not guaranteed.* \| Shortest is guaranteed$/,
  );
  await tab.choose("and", "Jump points");
  assert.match((await tab.texts(".badge"))[1], /need a maze without costs/);
});

pageTest(
  "every setting reaches the solver, and a bad one is refused",
  { scene: TEN_FOURTEEN },
  async (tab) => {
    await tab.page.getByText("More settings").click();
    await tab.choose("Diagonals", "past one corner");
    await tab.choose("Move cost", "1 and 1");
    await tab.choose("Heuristic", "Euclidean");
    await tab.choose("Ties go to", "the last in");
    await tab.page.getByLabel("Search from both ends").check();
    await tab.page.getByLabel("With no route").check();
    for (const [name, text] of [
      ["Weight", "1.5"],
      ["Neighbour order", "n w"],
      ["Neighbour order", "N N"],
    ]) {
      await tab.page.getByLabel(name, { exact: true }).last().fill(text);
      await tab.keys("Enter");
    }
    assert.match(await tab.sentence(), /names N twice/);
    const keys = (await tab.get("value")).split("\n").filter((line) => line.includes(":"));
    assert.deepEqual(keys, [
      ...[
        "version: 1",
        "algorithm: astar",
        "diagonal: one-corner",
        "move-cost: uniform",
        "heuristic: euclidean",
      ],
      ...[
        "heuristic-weight: 1.5",
        "bidirectional: true",
        "neighbor-order: N W",
        "tie-break: last-in",
        "closest: true",
      ],
    ]);
    await tab.choose("Find", "every path");
    await tab.page.getByLabel("Most paths", { exact: true }).last().fill("3");
    await tab.keys("Enter");
    assert.equal((await tab.lengths()).length, 3);
  },
);

pageTest(
  "many paths have an exact total, and only the rows in view exist",
  { scene: openSquare(5) },
  async (tab) => {
    await tab.choose("Find", "every path");
    await tab.solved();
    assert.equal(await tab.text(".paths .tally"), "8,512");
    assert.ok((await tab.texts(".paths .row")).length < 10);
    const together = await tab.picture();
    await tab.page.locator(".paths .rows").focus();
    await tab.keys("End", "Enter");
    assert.equal(await tab.text(".paths [aria-selected=true] .turn"), "1,000");
    assert.notEqual(await tab.picture(), together);

    await tab.set("value", `mode: all-shortest\n${openSquare(35)}`);
    await tab.solved();
    await tab.page.getByText("Exact total").click();
    // 68 choose 34.
    assert.match(await tab.text(".total"), /28,453,041,475,240,576,740$/);
  },
);

pageTest("a long search shows progress, and a button or an edit cancels it", {}, async (tab) => {
  const hopeless = `algorithm: ida-star\nheuristic: zero\n${openSquare(400)}`;
  await tab.set("value", hopeless);
  await tab.page.waitForFunction(() =>
    /Searching: [1-9]/.test(document.querySelector("maze-walk").shadowRoot.textContent),
  );
  assert.equal(await tab.get("solution"), null);
  await tab.press("Cancel");
  assert.equal(await tab.sentence(), "The search was cancelled.");
  await tab.press("Search again");
  await tab.choose("Using", "BFS");
  await tab.solved();
  assert.deepEqual(await tab.lengths(), [798]);
});

const COUNT_WAKINGS = `for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
  const schedule = window[name];
  window[name] = (...args) => { window.wakings = (window.wakings ?? 0) + 1; return schedule(...args); };
}`;

pageTest("an idle page schedules nothing", { before: COUNT_WAKINGS }, async (tab) => {
  await tab.press("Play");
  await tab.press("Pause");
  await tab.frames();
  const wakings = await tab.page.evaluate("wakings");
  await new Promise((done) => setTimeout(done, 500));
  assert.equal(await tab.page.evaluate("wakings"), wakings);
});

for (const [width, height, queue] of [
  [390, 844, ".frontier-line"],
  [320, 568, ".frontier-line"],
  [667, 375, ".frontier-line"],
  [844, 390, ".frontier .row"],
]) {
  const options = { ...PHONE, viewport: { width, height }, scene: "S..\n...\n...\n...\n...\n..G" };
  pageTest(
    `the board, the queue and the step buttons share a screen of ${width}×${height}`,
    options,
    async (tab) => {
      await tab.set("step", 2);
      assert.match((await tab.texts(queue)).join(" "), /\(1,0\).*\(0,2\).*\(1,1\)/);
      const boxes = await Promise.all(
        [".stage", queue, ".transport"].map((part) => tab.element.locator(part).first().boundingBox()),
      );
      const [tops, bottoms] = [boxes.map(({ y }) => y), boxes.map((box) => box.y + box.height)];
      assert.ok(Math.max(...bottoms) - Math.min(...tops) <= height);
      assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
    },
  );
}

pageTest(
  "each compared search has a badge, and one on hold comes back",
  { scene: "compare: bfs astar dijkstra\nGS9.G\n....." },
  async (tab) => {
    await tab.choose("Find", "a path to every goal");
    const [first, ...others] = await tab.texts(".badge");
    assert.match(first, /The path to \(0,4\) costs 6 more/);
    assert.deepEqual(others, ["Shortest is guaranteed"]);
    assert.match(await tab.text(".hold"), /A\* cannot run with “a path to every goal”/);
    await tab.choose("Find", "the shortest path");
    assert.match(await tab.get("value"), /compare: bfs astar dijkstra/);
    assert.deepEqual(await tab.texts(".hold"), []);
  },
);

pageTest(
  "paths that take several slices are copied whole, and the tick goes with the scene",
  {},
  async (tab) => {
    const rows = `S${".".repeat(49)}\n${`${".".repeat(50)}\n`.repeat(48)}${".".repeat(49)}G`;
    await tab.set("value", `mode: all-shortest\n${rows}`);
    await tab.press("Copy as (row,col)");
    await tab.element.locator(".paths .tick").waitFor();
    const { paths } = await tab.get("solution");
    const lines = paths.map(({ cells }) => cells.map(({ row, col }) => `(${row},${col})`).join(" "));
    assert.ok((await tab.clipboard()) === lines.join("\n") && lines.join("").length > 700_000);
    await tab.set("value", "S.G");
    await tab.element.locator(".paths .copy").waitFor();
  },
);
