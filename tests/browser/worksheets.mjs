import assert from "node:assert/strict";
import { pageTest } from "./site.mjs";

const scene = "algorithm: astar\nS..\n.#G";
const lines = (tab) =>
  tab.page
    .locator(".sheet tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));

pageTest("a worksheet is blank, and its key is filled in", { scene }, async (tab) => {
  await tab.menu("Practise", "Worksheet");
  await tab.page.locator(".sheet").waitFor();
  assert.deepEqual((await lines(tab)).slice(0, 3), ["0||(0,0)|||", "1|||||", "2|||||"]);
  assert.doesNotMatch(await tab.page.locator(".sheet > .brief").innerHTML(), /#d55e00|Reached/);

  await tab.choose("What to print", "Answer key");
  await tab.page.getByRole("heading", { name: "Answer key" }).waitFor();
  assert.deepEqual((await lines(tab)).slice(1), [
    "1|(0,0)|(0,1) (1,0)|0|3|3",
    "2|(0,1)|(0,2) (1,0)|1|2|3",
    "3|(0,2)|(1,2) (1,0)|2|1|3",
    "4|(1,2)|(1,0)|3|0|3",
  ]);
  await tab.press("Copy table as CSV");
  await tab.page.getByText("Copied").waitFor();
  assert.equal((await tab.clipboard()).split(/\r?\n/)[2], '1,"(0,0)","(0,1) (1,0)",0,3,3');
  await tab.press("Copy table as Markdown");
  await tab.page.waitForFunction(async () => (await navigator.clipboard.readText()).startsWith("| Step |"));
  assert.equal((await tab.clipboard()).split("\n")[3], "| 1 | (0,0) | (0,1) (1,0) | 0 | 3 | 3 |");
});

pageTest("each student gets a maze and a page of their own", {}, async (tab) => {
  await tab.menu("Practise", "Worksheet");
  await tab.page.getByRole("spinbutton", { name: "Students" }).fill("3");
  await tab.keys("Enter");
  await tab.page.getByRole("heading", { name: "maze 3" }).waitFor();
  const mazes = await tab.page
    .locator(".brief > svg")
    .evaluateAll((figures) => figures.map((figure) => figure.innerHTML));
  assert.equal(new Set(mazes).size, 3);
  assert.equal(String(await tab.page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length, 3);
});

const rules = (tab) => tab.page.locator(".sheet li").allInnerTexts();

pageTest(
  "a comparison gives a sheet for each search, with its own rules",
  { scene: "compare: dfs astar\nS..\n.#G" },
  async (tab) => {
    await tab.menu("Practise", "Worksheet");
    await tab.page.locator(".sheet").waitFor();
    assert.match((await rules(tab)).join(" "), /^Use DFS to find a path\..*Leave h and f empty\.$/);
    await tab.choose("Algorithm to trace", "A*");
    await tab.page.getByText("Use A* to find the shortest path.").waitFor();
    assert.match(
      (await rules(tab)).join(" "),
      /Ties go to the lower h, then to the first in\..*f = g \+ h\.$/,
    );
    await tab.press("中文");
    await tab.page.getByText("用 A* 寻找最短路径").waitFor();
  },
);

pageTest(
  "under BFS a sheet says that g counts moves, as its key does",
  { scene: "algorithm: bfs\nS5G" },
  async (tab) => {
    await tab.menu("Practise", "Worksheet");
    await tab.choose("What to print", "Answer key");
    await tab.page.getByText("g is the number of moves so far.").waitFor();
    assert.equal((await lines(tab)).at(-1), "3|(0,2)||2||");
  },
);

pageTest("a worksheet makes way for a new maze", {}, async (tab) => {
  await tab.menu("Practise", "Worksheet");
  await tab.page.locator(".sheet").waitFor();
  await tab.menu("Generate", "New seed");
  assert.equal(await tab.page.locator(".sheet").count(), 0);
  assert.ok(await tab.element.isVisible());
});
