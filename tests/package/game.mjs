import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildGame } from "../../scripts/game.mjs";
import { launchChromium } from "../support/browser.mjs";
import { project } from "./installed.mjs";

test("the game, from file://: a wall stops the seeker, and a door lets it catch the target", async (t) => {
  await buildGame(project);
  const browser = await launchChromium();
  t.after(() => browser.close());
  // With reduced motion it opens paused.
  const page = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 640, height: 640 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(pathToFileURL(join(project, "examples", "game", "index.html")).href);

  async function costAfter(action) {
    await action;
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return page.textContent("#cost");
  }
  const button = (name) => page.getByRole("button", { name });

  const throughCaves = Number(await costAfter());
  const direct = Number(await costAfter(button("Clear walls").click()));
  assert.ok(direct < throughCaves, `${direct} against ${throughCaves}`);

  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const [middle, top] = [x + width / 2 + 3, y + 3];
  await page.mouse.move(middle, top);
  await page.mouse.down();
  await page.mouse.move(middle, y + height + 20);
  assert.equal(await costAfter(page.mouse.up()), "No route");

  const throughDoor = Number(await costAfter(page.mouse.click(middle, top)));
  assert.ok(throughDoor > direct, `${throughDoor} against ${direct}`);

  await page.clock.install();
  await button("Play").click();
  for (let seconds = 0; seconds < 120 && (await page.textContent("#catches")) === "0"; seconds++) {
    await page.clock.runFor(1000);
  }
  assert.notEqual(await page.textContent("#catches"), "0");

  await button("New map").click();
  await button("Pause").click();
  assert.ok(Number(await costAfter()) > 0);
  assert.deepEqual([await page.textContent("#catches"), errors], ["0", []]);
});
