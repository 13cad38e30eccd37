// The `present` attribute, in a page of one's own and in a slide deck.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { eventually, folder, frames, middle, open, SCRIPT, visit, write } from "../hosts/notes.mjs";
import { GRAPH, TEN } from "./scenes.mjs";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

async function present(t, attributes, scene) {
  const markup = `<style>body { margin: 0 }</style><maze-walk id="w" present ${attributes}>${scene}</maze-walk>`;
  const page = await open(t, markup, PROJECTOR);
  await frames(page);
  return page;
}

const textOf = async (page, part) => (await page.locator(part).innerText()).replace(/\s+/g, " ").trim();
const step = (page) => page.evaluate(() => w.step);

test("the board has three quarters of the height, and the notes large type, whatever is on", async (t) => {
  const page = await present(t, "", TEN);
  for (const [panels, compare, scene, leastCell] of [
    ["none", "", TEN, 54],
    ["all", "", TEN, 54],
    ["all", "bfs astar", TEN, 48],
    ["all", "bfs dfs greedy astar", TEN, 27],
    ["all", "", "S..\n.#.\n..G", 180],
    ["all", "", GRAPH],
  ]) {
    await page.evaluate(
      ([panels, compare, value]) => {
        w.setAttribute("panels", panels);
        w.setAttribute("compare", compare);
        Object.assign(w, { value, step: 2 });
      },
      [panels, compare, scene],
    );
    await frames(page);
    const which = `${panels} ${compare} ${scene.length}`;
    assert.ok((await page.locator("canvas").boundingBox()).height >= 540, which);
    if (leastCell) assert.ok((await page.evaluate(() => w.cellRect([0, 0]).width)) >= leastCell, which);
    const notes = panels === "all" ? [".frontier-line li", ".code [aria-current]"] : [];
    for (const part of [".sentence p", ...notes]) {
      const note = page.locator(part).first();
      const { y, height } = await note.boundingBox();
      const size = await note.evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize));
      assert.ok(size >= 20 && y + height <= 720, `${which}: ${part} is ${size} px`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
  }
});

test("nothing gives the outcome away before its step", async (t) => {
  const page = await present(t, 'panels="all" algorithm="greedy" label="It takes 20 steps"', TEN);
  const count = await page.evaluate(() => w.stepCount);
  assert.equal(await step(page), 0);
  await page.locator(".drawer > summary").click();
  const { x, y } = await middle(page.locator("#w"), [4, 3]);
  await page.keyboard.down("Alt");
  await page.mouse.click(x, y);
  await page.keyboard.up("Alt");
  const spoilers = new RegExp(`\\b(20|${count})\\b|This time|Found at|\\(9,9\\)`);
  const said = async () => (await textOf(page, ".frame")).replace(/[\d,]+\/s/g, "");
  assert.doesNotMatch(await said(), spoilers);
  await page.evaluate(() => Object.assign(w, { step: w.stepCount }));
  assert.match(await said(), /This time it found a cheapest path/);
  await page.evaluate(() => w.setAttribute("algorithm", "bfs"));
  assert.equal(await step(page), 0, "another search waits at its beginning too");
  assert.doesNotMatch(await page.evaluate(() => w.value), /present|version: 2/);
});

test("the room is asked, with the frontier's order hidden, and then told", async (t) => {
  const page = await present(t, 'panels="frontier" step="1"', "...\n.S.\n..G");
  const waiting = () => textOf(page, ".frontier-line ol");
  assert.equal(await waiting(), "(1,2) (2,1) (1,0) (0,1)");
  await page.getByRole("button", { name: "Ask the room" }).click();
  assert.equal(await waiting(), "(0,1) (1,0) (1,2) (2,1)");
  const guess = async (cell) => {
    const { x, y } = await middle(page.locator("#w"), cell);
    await page.mouse.click(x, y);
  };
  await guess([2, 1]);
  assert.equal(
    await textOf(page, ".sentence"),
    "Which does BFS take from the queue next? The room says (2,1).",
  );
  await page.keyboard.press("PageDown");
  assert.match(await textOf(page, ".sentence"), /^Not \(2,1\)\. Took \(1,2\), at the front of the queue/);
  await page.keyboard.press("PageDown");
  assert.equal(await step(page), 2, "the next question comes before the next step");
  await guess([2, 1]);
  await page.getByRole("button", { name: "Reveal" }).click();
  assert.match(await textOf(page, ".sentence"), /^Yes\. Took \(2,1\)/);
  assert.doesNotMatch(await page.evaluate(() => w.value), /#/, "a guess builds no wall");
});

test("on a graph too, the room is asked", async (t) => {
  const page = await present(t, 'panels="frontier" algorithm="astar" step="1"', GRAPH);
  assert.equal(await textOf(page, ".frontier-line ol"), "B 1+3=4 A 4+2=6");
  await page.getByRole("button", { name: "Ask the room" }).click();
  assert.equal(await textOf(page, ".frontier-line ol"), "A 4+2=6 B 1+3=4");
  const { x, y, width, height } = await page.evaluate(() => w.nodeRect("B").toJSON());
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.keyboard.press("PageDown");
  assert.match(await textOf(page, ".sentence"), /^Yes\. Took B/);
});

test("in reveal.js a clicker steps, and turns the slide at either end", async (t) => {
  cpSync(join(root, "node_modules", "reveal.js", "dist"), join(folder, "deck"), { recursive: true });
  const deck = `<div class="reveal"><div class="slides"><section>Before</section>
    <section><maze-walk id="w" present panels="frontier code">S.G</maze-walk></section><section>After</section></div></div>
    <script src="deck/reveal.js"></script><script>Reveal.initialize({ transition: "fade" })</script>`;
  const page = await visit(
    t,
    write(deck, `${SCRIPT}<link rel="stylesheet" href="deck/reveal.css">`),
    PROJECTOR,
  );
  await page.waitForFunction(() => Reveal.isReady());
  const click = async (key, times) => {
    const seen = [];
    while (seen.length < times) {
      await page.keyboard.press(key);
      seen.push(await page.evaluate(() => `${Reveal.getIndices().h}:${w.step}`));
    }
    return seen.join(" ");
  };
  assert.equal(await click("PageDown", 5), "1:0 1:1 1:2 1:3 2:3");
  assert.equal(await click("PageUp", 1), "1:3");
  const fillsSlide = () => {
    const [board, bar] = ["canvas", ".bar"].map((part) =>
      w.shadowRoot.querySelector(part).getBoundingClientRect(),
    );
    return board.height >= 540 && board.top >= 0 && bar.bottom <= 720;
  };
  await eventually(() => page.evaluate(fillsSlide), true);
  await page.getByRole("slider").focus();
  assert.equal(await click("PageUp", 4), "1:2 1:1 1:0 0:0");
  assert.equal(await click("ArrowRight", 1), "1:0", "the deck has its other keys back");
});
