import assert from "node:assert/strict";
import { root } from "../../scripts/shell.mjs";
import { serve } from "../support/browser.mjs";
import { COLORS, FIRST_SCENE, pageTest } from "./site.mjs";

pageTest("the page opens on the 8×8 maze with both exits found", {}, async (tab) => {
  assert.equal(await tab.get("value"), FIRST_SCENE);
  assert.deepEqual(await tab.texts(".paths .row"), ["1 (3,7) 9 steps", "2 (7,2) 14 steps"]);
  assert.equal(await tab.pixel([0, 0]), COLORS.wall);
  assert.equal(await tab.pixel([1, 5], [0.05, 0.5]), COLORS.firstPath);
  assert.equal(await tab.pixel([6, 4], [0.05, 0.5]), COLORS.secondPath);
});

pageTest("a click on (1,4) leaves only the 14-step exit", {}, async (tab) => {
  const heard = await tab.record("change", "solve");
  await tab.click([1, 4]);
  assert.deepEqual(await tab.texts(".paths .row"), ["1 (7,2) 14 steps"]);
  assert.equal(await tab.pixel([1, 4]), COLORS.wall);
  assert.equal(await tab.pixel([1, 6], [0.05, 0.5]), COLORS.floor);
  const events = Object.fromEntries(await heard());
  assert.deepEqual(Object.keys(events).sort(), ["change", "solve"]);
  assert.deepEqual(events.solve, await tab.get("solution"));
  assert.deepEqual(await tab.lengths(), [14]);

  await tab.click([3, 3]);
  assert.equal(await tab.sentence(), "No route: no exit can be reached from the start.");
  assert.deepEqual(await tab.lengths(), []);
});

pageTest("a path copies as (row,col) cells", {}, async (tab) => {
  await tab.page.getByRole("option", { name: "9 steps" }).click();
  await tab.press("Copy as (row,col)");
  assert.equal(await tab.clipboard(), "(0,1) (1,1) (1,2) (1,3) (1,4) (1,5) (1,6) (2,6) (3,6) (3,7)");
});

pageTest("the site works under a sub-path", {}, async (_, open) => {
  const server = await serve(root);
  try {
    const tab = await open(`${server.url}dist/`);
    assert.deepEqual(await tab.lengths(), [9, 14]);
  } finally {
    server.close();
  }
});

pageTest(
  "without WebAssembly the page says why, and shows the maze",
  { before: "delete window.WebAssembly" },
  async (tab) => {
    assert.match(await tab.text("[role=alert]"), /WebAssembly is missing or blocked/);
    assert.match(await tab.text("pre"), /^#S######/);
  },
);

pageTest("each example makes the point that its caption claims", {}, async (tab) => {
  const table = async () =>
    (await tab.texts(".comparison tbody tr")).map((row) => row.split(" ").slice(-3).map(Number));
  const firstIsDearer = async () => (await table())[0][2] > (await table())[1][2];
  const secondLooksLess = async () => {
    const [first, second] = await table();
    return second[0] < first[0] / 2 && second[2] === first[2];
  };
  const claims = {
    "Getting out": async () => (await tab.lengths()).join() === "9,14",
    "BFS against A*": secondLooksLess,
    "Deep or wide": async () => (await table())[1][2] > 2 * (await table())[0][2],
    "The swamp": firstIsDearer,
    "A trap for the greedy": firstIsDearer,
    "10 and 14": async () => (await tab.get("solution")).paths[0].cost === 68,
    "Every shortest path": async () => (await tab.lengths()).length > 6,
    "Every path": async () => (await tab.lengths()).length === 184,
    "Meeting in the middle": () =>
      tab.ask(
        ({ value, solution }) =>
          solution.stats.expanded <
          mazewalk.solve(value, null, "shortest", { algorithm: "bfs" }).stats.expanded,
      ),
    "Jump points": secondLooksLess,
    "As a game sees it": async () =>
      Number(/length ([\d.]+)/.exec(await tab.text(".legend"))[1]) <
      (await tab.get("solution")).paths[0].cost,
    "No way in": async () => /^No route.*The closest/.test(await tab.sentence()),
  };
  assert.equal(await tab.page.locator(".gallery:not(.graphs) button").count(), Object.keys(claims).length);
  for (const [title, holds] of Object.entries(claims)) {
    await tab.menu("Examples", title);
    assert.ok(await holds(), title);
  }
});
