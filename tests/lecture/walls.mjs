// Mazes with thin walls, on the page.
import assert from "node:assert/strict";
import { COLORS, linkOf, pageTest } from "../browser/site.mjs";
import { DRAWING } from "./scenes.mjs";

const scene = `mode: shortest\n${DRAWING}`;

pageTest(
  "a drawing is counted and named in rooms, and given to programs in cells",
  { scene },
  async (tab) => {
    assert.match(await tab.sentence(), /^Reached \(2,2\) in 4 moves, after expanding \d rooms\.$/);
    const released = await tab.page.evaluate(
      (text) => mazewalk.solve(text, null, "shortest", { algorithm: "bfs" }),
      DRAWING,
    );
    assert.equal(released.paths[0].steps, 10);
    assert.deepEqual((await tab.get("solution")).paths, released.paths);
    await tab.set("step", 2);
    assert.equal(await tab.sentence(), "Took (0,1), the only room waiting, and added (1,1), 2 moves out.");
    await tab.set("step", 0);
    assert.equal(
      await tab.pixel([3, 3], [0.5, 0.85]),
      COLORS.floor,
      "the wall below the middle room is thin",
    );
    assert.notEqual(await tab.pixel([4, 3], [0.5, 0.5]), COLORS.floor);
  },
);

pageTest("a click on an edge builds or removes its wall", { scene }, async (tab) => {
  await tab.click([2, 1]);
  assert.equal((await tab.rows())[2], "#.#.#.#");
  await tab.click([3, 4]);
  assert.match(await tab.sentence(), /^No route/);
  await tab.click([5, 4]);
  assert.match(await tab.sentence(), /^Reached \(2,2\) in 4 moves/);
  assert.deepEqual(await tab.lengths(), [10]);
  await tab.click([1, 6]);
  assert.equal((await tab.rows())[1], "#...#..", "the outer wall opens too");
  for (let edits = 0; edits < 4; edits++) await tab.press("Undo");
  assert.deepEqual((await tab.rows()).slice(1, 4), ["#...#.#", "###.#.#", "#.....#"]);
});

pageTest(
  "a drag builds the walls along it, and Shift with an arrow the one on that side",
  { scene },
  async (tab) => {
    await tab.drag([2, 3], [2, 5]);
    assert.equal((await tab.rows())[2], "#######");
    await tab.press("Undo");
    await tab.element.locator(".stage").focus();
    await tab.keys("ArrowDown", "Shift+ArrowRight", "Shift+ArrowUp");
    assert.deepEqual((await tab.rows()).slice(2, 4), ["#.#.#.#", "#.#...#"]);
  },
);

pageTest("thin walls survive a link, and blocks stay a choice", { scene }, async (tab, open) => {
  const [text, rows] = [await tab.get("value"), await tab.rows()];
  assert.match(text, /^version: 2\n.*wall-style: thin\n/s);
  assert.match(await (await open(linkOf(text))).sentence(), /in 4 moves/);
  await tab.element.getByText("More settings").click();
  await tab.choose("Walls", "blocks");
  assert.match(await tab.sentence(), /^Reached \(6,5\) in 10 steps/);
  assert.match(await tab.get("value"), /^version: 1\n/);
  assert.deepEqual(await tab.rows(), rows);
  await tab.choose("Walls", "lines between rooms");
  assert.equal(await tab.get("value"), text);
});

pageTest(
  "a route drawn through a thin wall is marked as such",
  { scene: `exercise: draw-path\n${scene}` },
  async (tab) => {
    await tab.drag([1, 1], [3, 1], [3, 5], [5, 5]);
    assert.match(await tab.sentence(), /wall/);
    await tab.drag([1, 1], [1, 3], [3, 3], [3, 5], [5, 5]);
    assert.match(await tab.sentence(), /^Correct/);
  },
);

pageTest(
  "clearing and resizing count rooms, and keep the outer wall and its gaps",
  { scene },
  async (tab) => {
    await tab.element.locator(".menu summary").click();
    await tab.press("Clear walls and costs");
    assert.deepEqual((await tab.rows()).slice(0, 3), ["#S#####", "#.....#", "#.#.#.#"]);
    await tab.element.locator(".menu summary").click();
    await tab.element.getByLabel("Columns", { exact: true }).fill("4");
    await tab.press("Resize");
    assert.deepEqual((await tab.rows()).slice(-2), ["#.......#", "#####.###"]);
  },
);

pageTest(
  "a step that an author has numbered counts cells, unless thin walls are asked for",
  {},
  async (tab) => {
    const stepCountOf = (text, attributes) =>
      tab.page.evaluate(
        ([text, attributes]) => {
          const widget = document.createElement("maze-walk");
          for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
          widget.textContent = text;
          const solved = new Promise((resolve) => widget.addEventListener("solve", resolve));
          document.body.append(widget);
          return solved.then(() => widget.stepCount);
        },
        [text, attributes],
      );
    const cells = await tab.page.evaluate(
      (text) => mazewalk.solve(text, null, "shortest", { algorithm: "bfs" }).stats.expanded,
      DRAWING,
    );
    const rooms = await stepCountOf(scene, {});
    assert.ok(rooms < cells);
    assert.equal(await stepCountOf(`step: 3\n${scene}`, {}), cells);
    assert.equal(await stepCountOf(scene, { step: "3" }), cells);
    assert.equal(await stepCountOf(scene, { step: "3", "wall-style": "thin" }), rooms);
    assert.equal(await stepCountOf(scene, { "wall-style": "thin", step: "3" }), rooms);
    assert.equal(await stepCountOf(`wall-style: thin\n${scene}`, { step: "3" }), rooms);
  },
);
