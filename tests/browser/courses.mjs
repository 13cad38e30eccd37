import assert from "node:assert/strict";
import { pageTest } from "./site.mjs";

const FIELD = "S...\n.#..\n...G";
const more = (tab) => tab.element.getByText("More settings").click();
const controls = (tab) => tab.texts(".settings details .field > span");
const tick = (tab, name) => tab.element.getByRole("checkbox", { name }).click();

pageTest(
  "a course is one control, and shows what it set",
  { scene: `algorithm: dfs\nrepeats: path\n${FIELD}` },
  async (tab) => {
    await tab.choose("Course", "Harvard CS50 AI");
    assert.equal(await tab.get("value"), `version: 2\nalgorithm: dfs\ncourse: cs50\n${FIELD}\n`);
    assert.deepEqual(await tab.texts(".conventions li"), [
      "marked when added",
      "goal tested when taken",
      "last neighbour next",
      "order N S W E",
    ]);
    await tab.choose("Find", "every path");
    assert.match(await tab.text(".hold"), /the conventions of CS50 cannot run with “every path”/);
    await tab.choose("Find", "the shortest path");
    await tab.choose("Course", "none");
    assert.match(await tab.get("value"), /^version: 1\n/);
  },
);

pageTest(
  "a setting is shown only where it means something",
  { scene: `algorithm: dfs\n${FIELD}` },
  async (tab) => {
    const optional = ["Met again", "Goes on to", "Depth limit", "Heuristic", "Ties go to", "Most paths"];
    const shown = async () => (await controls(tab)).filter((label) => optional.includes(label));
    await more(tab);
    assert.deepEqual(await shown(), ["Met again", "Goes on to", "Depth limit"]);
    await tab.choose("Using", "A*");
    assert.deepEqual(await shown(), ["Met again", "Ties go to", "Heuristic"]);
    await tab.choose("Find", "every path");
    assert.deepEqual(await shown(), ["Most paths"]);
  },
);

pageTest(
  "coordinates rename cells everywhere, and keep the step",
  { scene: `step: 2\n${FIELD}` },
  async (tab) => {
    await more(tab);
    await tab.choose("Cells as", "(x,y)");
    await tab.choose("Counted from", "1");
    await tab.choose("y runs", "up");
    assert.match(await tab.sentence(), /^Took \(2,3\), .* added \(3,3\)/);
    assert.deepEqual(await tab.texts(".frontier .place"), ["(1,2)", "(3,3)"]);
    await tab.press("Copy as (x,y)");
    await tab.element.locator(".icon-button.tick").waitFor();
    assert.match(await tab.clipboard(), /^\(1,3\) \(2,3\) .* \(4,1\)\s*$/);
    assert.deepEqual((await tab.get("solution")).paths[0].cells[0], { row: 0, col: 0 });
  },
);

pageTest(
  "the frontier lists whole paths, and the tree grows and leads to a step",
  { scene: `step: 2\n${FIELD}` },
  async (tab) => {
    await tick(tab, "Whole paths");
    assert.deepEqual(await tab.texts(".frontier .way"), ["(0,0)–(1,0)", "(0,0)–(0,1)–(0,2)"]);
    await tick(tab, "Search tree");
    assert.deepEqual(await tab.element.locator(".twig .name").allTextContents(), [
      "(0,0)",
      "(0,1)",
      "(1,0)",
      "(0,2)",
    ]);
    await tab.element
      .locator(".twig rect")
      .first()
      .click({ position: { x: 3, y: 12 } });
    assert.deepEqual([await tab.get("step"), await tab.element.locator(".twig").count()], [1, 3]);
  },
);
