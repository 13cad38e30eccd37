// The widget's fields, lists and shortcuts.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { eventually, frames, MAZE, middle, open, visit } from "./notes.mjs";

const stepOf = (page) => page.locator("maze-walk").evaluate(({ step }) => step);

describe("controls", () => {
  test("the Cost tool paints the number typed, with no Enter", async (t) => {
    const page = await open(t, '<maze-walk id="w" panels="tools">S...G</maze-walk>');
    await page.getByRole("button", { name: "Cost" }).click();
    await page.locator(".toolbar .cluster > input").fill("");
    await page.keyboard.type("9");
    const { x, y } = await middle(page.locator("#w"), [0, 2]);
    await page.mouse.click(x, y);
    assert.match(await page.evaluate(() => w.value), /^S\.9\.G$/m);
  });

  test("Previous and Next path scroll the list to the path", async (t) => {
    const page = await open(
      t,
      '<maze-walk panels="paths" mode="all-shortest">S...\n....\n....\n...G</maze-walk>',
    );
    const chosenInView = () =>
      page.getByRole("listbox").evaluate((list) => {
        const row = list.querySelector("[aria-selected=true]");
        const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
        return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && row.ariaPosInSet;
      });
    // Three moves down among six make 20 paths, and going round passes through all of them together.
    await page.getByRole("button", { name: "Previous path" }).click();
    await frames(page);
    assert.equal(await chosenInView(), "20");
    await page.getByRole("button", { name: "Next path" }).dblclick();
    await frames(page);
    assert.equal(await chosenInView(), "1");
  });

  test("shortcuts work in a select, which keeps its own keys", async (t) => {
    const page = await open(t, `<maze-walk panels="settings" step="3">${MAZE}</maze-walk>`);
    const algorithm = page.locator("select:has(option[value=dijkstra])");
    await algorithm.press(".");
    assert.equal(await stepOf(page), 4);
    await algorithm.press("g");
    assert.equal(await algorithm.inputValue(), "greedy");
    await algorithm.press("Home");
    assert.notEqual(await stepOf(page), 0);
  });

  test("shortcuts work on the fresh page, and not from a host's", async (t) => {
    const notes = await open(t, `<maze-walk step="3">${MAZE}</maze-walk>`);
    await notes.keyboard.press(".");
    assert.equal(await stepOf(notes), 3);
    const page = await visit(t, "index.html", { reducedMotion: "reduce" });
    await page.locator(".transport").waitFor();
    const last = await stepOf(page);
    await page.keyboard.press(",");
    assert.equal(await stepOf(page), last - 1);
    await page.keyboard.press("Home");
    await eventually(() => stepOf(page), 0);
  });
});
