import assert from "node:assert/strict";
import { COLORS, FIRST_SCENE, PHONE, pageTest } from "./site.mjs";

const scene = "S......\n.......\n.......\n......G";
const LARGE = Array.from({ length: 40 }, () => ".".repeat(40)).join("\n");
const side = (tab) => tab.ask((element) => element.cellRect([0, 0]).width);

pageTest("a fast drag leaves no gaps, and is one change and one undo", { scene }, async (tab) => {
  const heard = await tab.record("change");
  await tab.drag([1, 0], [1, 5], [3, 5]);
  assert.deepEqual(await tab.rows(), ["S......", "######.", ".....#.", ".....#G"]);
  assert.equal((await heard()).length, 1);
  await tab.press("Undo");
  assert.deepEqual(await tab.rows(), scene.split("\n"));
  await tab.keys("Control+y");
  assert.equal(await tab.pixel([1, 3]), COLORS.wall);
});

pageTest("releasing outside the page ends the stroke", { scene }, async (tab) => {
  const { mouse } = tab.page;
  const [x, y] = await tab.point([1, 1]);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(-50, y);
  await mouse.up();
  await mouse.move(...(await tab.point([2, 4])));
  assert.deepEqual(await tab.rows(), ["S......", "##.....", ".......", "......G"]);
});

pageTest("the answer follows a goal while it is dragged", { scene }, async (tab) => {
  const { mouse } = tab.page;
  await mouse.move(...(await tab.point([3, 6])));
  await mouse.down();
  await mouse.move(...(await tab.point([1, 2])));
  assert.deepEqual(await tab.lengths(), [3]);
  await mouse.up();
  await tab.drag([0, 0], [1, 1]);
  assert.deepEqual(await tab.lengths(), [1]);
});

pageTest("each tool does its job", { scene }, async (tab) => {
  await tab.press("Cost");
  await tab.page.getByLabel("Cost to paint").fill("7");
  await tab.keys("Tab");
  await tab.drag([0, 1], [0, 3]);
  await tab.press("Erase");
  await tab.click([0, 2]);
  await tab.press("Start");
  await tab.click([2, 2]);
  await tab.press("Goal");
  await tab.click([3, 0]);
  assert.deepEqual(await tab.rows(), [".7.7...", ".......", "..S....", "G.....G"]);

  await tab.page.getByLabel("Size and clear").click();
  await tab.page.locator("maze-walk").getByLabel("Columns", { exact: true }).fill("4");
  await tab.keys("Enter");
  assert.deepEqual(await tab.rows(), [".7.7", "....", "..S.", "G..G"]);
  await tab.page.getByLabel("Size and clear").click();
  await tab.press("Clear walls and costs");
  await tab.page.getByText("More settings").click();
  await tab.choose("Goals", "any exit on the border");
  assert.deepEqual(await tab.rows(), ["....", "....", "..S.", "...."]);
  assert.equal((await tab.lengths()).length, 12);
});

pageTest("a generated maze shows its seed, is the library's, and can be undone", {}, async (tab) => {
  await tab.menu("Generate");
  await tab.page.getByLabel("Kind").selectOption("wilson");
  await tab.page.getByLabel("Seed", { exact: true }).fill("42");
  await tab.press("Generate");
  assert.equal(await tab.text("figcaption"), "Wilson, seed 42");
  // The form counts rooms, 15 by 21.
  const expected = await tab.ask(() =>
    String(mazewalk.Maze.generate("wilson", { rows: 31, cols: 43, seed: 42 })),
  );
  assert.equal((await tab.rows()).join("\n"), expected);
  await tab.keys("Escape", "Control+z");
  assert.equal(await tab.get("value"), FIRST_SCENE);
});

pageTest(
  "the wheel zooms with Ctrl, and scrolls the page without",
  { scene: LARGE, viewport: { width: 700, height: 600 } },
  async (tab) => {
    const [fitted, point] = [await side(tab), await tab.point([20, 20])];
    await tab.page.mouse.move(...point);
    await tab.page.keyboard.down("Control");
    for (let notch = 0; notch < 3; notch++) await tab.page.mouse.wheel(0, -100);
    await tab.page.keyboard.up("Control");
    await tab.frames();
    assert.ok((await side(tab)) > 2 * fitted);

    await tab.press("Move");
    const before = await tab.point([20, 20]);
    await tab.drag([20, 20], [22, 20]);
    assert.equal(Math.round((await tab.point([20, 20]))[1] - before[1]), 2 * (await side(tab)));
    await tab.press("Fit to view");
    assert.equal(await side(tab), fitted);
    await tab.page.mouse.move(...point);
    await tab.page.mouse.wheel(0, 200);
    await tab.page.waitForFunction(() => scrollY > 0);
  },
);

pageTest("a finger draws, and two zoom without drawing", { ...PHONE, scene }, async (tab) => {
  await tab.touch([await tab.point([1, 1])], [await tab.point([1, 4])]);
  const drawn = ["S......", ".####..", ".......", "......G"];
  assert.deepEqual(await tab.rows(), drawn);
  const [fitted, left, right] = [await side(tab), await tab.point([2, 2]), await tab.point([2, 4])];
  await tab.touch([left, right], [await tab.point([2, 1]), await tab.point([2, 5])]);
  assert.ok((await side(tab)) > 1.8 * fitted);
  assert.deepEqual(await tab.rows(), drawn);
});

pageTest("a pen draws", { scene }, async (tab) => {
  const device = await tab.page.context().newCDPSession(tab.page);
  for (const [type, cell] of [
    ["mousePressed", [2, 0]],
    ["mouseMoved", [2, 2]],
    ["mouseReleased", [2, 2]],
  ]) {
    const [x, y] = await tab.point(cell);
    await device.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      buttons: 1,
      pointerType: "pen",
    });
  }
  assert.equal((await tab.rows())[2], "###....");
});

pageTest("on a phone nothing overflows, and every target is 44 px", PHONE, async (tab) => {
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 375);
  const targets = await tab.page
    .locator("button:visible, summary:visible, select:visible, a:visible, [role=option]:visible")
    .all();
  assert.ok(targets.length > 25);
  for (const target of targets) {
    const { width, height } = await target.boundingBox();
    assert.ok(Math.min(width, height) >= 43.9, await target.evaluate((one) => one.outerHTML));
  }
  const { y, height } = await tab.page.getByRole("button", { name: "Play" }).boundingBox();
  assert.ok(y + height <= 700, "the board and the transport bar share the first screen");
});
