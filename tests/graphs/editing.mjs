import assert from "node:assert/strict";
import { PHONE, pageTest } from "../browser/site.mjs";
import { between, center, clickNode, drag, lines, showNotes } from "./graph-tab.mjs";

const scene = "start: S\ngoals: G\nS -> G 5\nat(S) = 0, 0\nat(G) = 200, 0";
const UNEDITED = ["start: S", "goals: G", "S -> G 5"];

const assertNear = (found, wanted) =>
  assert.ok(Math.hypot(found[0] - wanted[0], found[1] - wanted[1]) < 3, `${found} is not ${wanted}`);

const below = async (tab, distance) => {
  const [x, y] = await between(tab, "S", "G");
  return [x, y + distance];
};

pageTest("a mouse adds, names, joins, prices and deletes, and undoes it all", { scene }, async (tab) => {
  const { mouse, keyboard } = tab.page;
  const place = await below(tab, 130);
  await mouse.dblclick(...place);
  await keyboard.type("New York\n");
  assertNear(await center(tab, "New York"), place);

  await keyboard.down("Shift");
  await drag(tab, await center(tab, "S"), place);
  await keyboard.up("Shift");
  await keyboard.type("0.5\n");
  await tab.element.getByRole("button", { name: "Edge", exact: true }).click();
  await clickNode(tab, "New York");
  await clickNode(tab, "G");
  await tab.press("Both ways");
  await tab.press("Select");
  await clickNode(tab, "New York");
  await tab.element.getByLabel("Estimate").fill("１");
  // Pressing on the board applies what was typed, to the node that it was typed for.
  await mouse.click(...(await between(tab, "S", "G")));
  await tab.press("Delete");
  assert.deepEqual(await lines(tab), [
    ...UNEDITED.slice(0, 2),
    'S -> "New York" 0.5',
    '"New York" -- G',
    'h("New York") = 1',
  ]);
  assert.equal((await tab.get("graphSolution")).paths[0].cost, 1.5);

  for (let edit = 0; edit < 8; edit++) await tab.press("Undo");
  assert.deepEqual(await lines(tab), UNEDITED);
});

pageTest("a dragged node is one change, and the search stays at its step", { scene }, async (tab) => {
  await tab.set("step", 1);
  const [heard, start, place] = [
    await tab.record("change", "graphsolve"),
    await center(tab, "S"),
    await below(tab, 90),
  ];
  await drag(tab, await center(tab, "G"), place);
  assertNear(await center(tab, "G"), place);
  assertNear(await center(tab, "S"), start);
  assert.deepEqual([await heard(), await tab.get("step")], [[["change", null]], 1]);
});

pageTest("what cannot be a name or a cost is refused, with the reason", { scene }, async (tab) => {
  await clickNode(tab, "G");
  await tab.keys("r", "S", "Enter");
  assert.equal(await tab.sentence(), 'The graph already has a node "S". Choose another name.');
  await tab.page.mouse.click(...(await between(tab, "S", "G")));
  await tab.element.getByLabel("Cost", { exact: true }).fill("-2");
  await clickNode(tab, "S");
  assert.match(await tab.sentence(), /0 or more, not -2/);
  await tab.element.getByLabel("Cost", { exact: true }).fill("9");
  await tab.keys("Escape");
  assert.deepEqual(await lines(tab), UNEDITED);
});

pageTest("the keyboard alone builds a graph from nothing", { scene: "version: 2" }, async (tab) => {
  assert.match(await tab.sentence(), /^The graph is empty/);
  await tab.element.locator(".stage").focus();
  await tab.keys("n", "n", "g", "ArrowLeft", "e");
  assert.match(await tab.text(".announcer"), /Choose the node that the edge from A leads to/);
  await tab.keys("ArrowRight", "e", "1", "2", "Enter", "ArrowLeft", "7", "Enter", "F2", "X", "Enter");
  assert.deepEqual(await lines(tab), ["start: X", "goals: B", "X -> B 12", "h(X) = 7"]);
  await tab.keys("Shift+ArrowDown", "]");
  assert.equal(await tab.text(".announcer"), "Edge from X to B");
  await tab.keys("Delete");
  assert.match(await tab.sentence(), /^No route/);
  await tab.keys("Control+z", "Delete");
  assert.match(await tab.sentence(), /^There is no start/);
});

pageTest("a finger drags a node and taps an edge into being", { scene, ...PHONE }, async (tab) => {
  const tap = async (point) => tab.touch([point]);
  const [from, place] = [await center(tab, "G"), await below(tab, 30)];
  await tab.touch([from], [[from[0] - 20, from[1]]], [place]);
  assert.doesNotMatch(await tab.get("value"), /at\(G\) = 200, 0/);
  await tap(await center(tab, "G"));
  await tab.element.getByRole("button", { name: "Draw an edge from here" }).tap();
  await tap(await center(tab, "S"));
  assert.deepEqual(await lines(tab), [...UNEDITED, "G -> S"]);
  const overflow = await tab.element
    .locator(".part-editor")
    .evaluate((bar) => bar.scrollWidth - bar.clientWidth);
  assert.equal(overflow, 0);
});

pageTest("the text can be rewritten, and a slip in it loses nothing", { scene }, async (tab) => {
  await tab.press("Edit as text");
  const box = tab.element.locator(".graph-text textarea");
  assert.equal(await box.inputValue(), await tab.get("value"));
  await box.fill("S -> A\nA -> ");
  await tab.press("Apply");
  assert.match(await tab.text(".graph-text p"), /line 2.*The line stops short/i);
  assert.deepEqual([await box.inputValue(), await lines(tab)], ["S -> A\nA -> ", UNEDITED]);
  await box.fill("graph { S -- G [label=3] }");
  await tab.keys("Control+Enter");
  assert.deepEqual([await box.isVisible(), (await lines(tab)).at(-1)], [false, "S -- G 3"]);
  await tab.press("Undo");
  assert.deepEqual(await lines(tab), UNEDITED);
});

pageTest("a read-only graph is only inspected", {}, async (tab) => {
  await showNotes(tab, `<maze-walk readonly algorithm="dijkstra">${scene}</maze-walk>`);
  const before = await tab.get("value");
  await drag(tab, await center(tab, "G"), await below(tab, 40));
  await tab.page.mouse.dblclick(...(await below(tab, 40)));
  await tab.keys("n", "Delete", "5", "Shift+ArrowUp", "t");
  await clickNode(tab, "G");
  assert.equal(await tab.sentence(), "G: goal, explored, g = 5, from S.");
  assert.equal(await tab.get("value"), before);
});
