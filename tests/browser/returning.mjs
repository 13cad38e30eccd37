// Back, Forward and reloading bring the user to where they were.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FIRST_SCENE, linkOf, pageTest, siteUrl } from "./site.mjs";

const DRAWN = FIRST_SCENE.replace("#......#", "#...#..#");
const [ONE, OTHER] = ["version: 1\nS...\n...G\n", "version: 1\nS.#.\n...G\n"];

async function travel(tab, ...ways) {
  const scenes = [];
  for (const way of ways) {
    await (way === "reload" ? tab.page.reload() : tab.go(way === "back" ? -1 : 1));
    scenes.push(await tab.get("value"));
  }
  return scenes;
}

pageTest("Back and Forward show the maze that each link or page was left with", {}, async (tab) => {
  await tab.go(linkOf(ONE));
  assert.deepEqual(await travel(tab, "back"), [FIRST_SCENE]);
  await tab.click([1, 4]);
  await tab.go(linkOf(ONE));
  await tab.click([1, 0]);
  const edited = "version: 1\nS...\n#..G\n";
  await tab.go(linkOf(OTHER));
  assert.deepEqual(await travel(tab, "back", "back", "reload", "forward", "forward", "reload", "back"), [
    edited,
    DRAWN,
    DRAWN,
    edited,
    OTHER,
    OTHER,
    edited,
  ]);
  assert.deepEqual((await tab.shelf()).sort(), [DRAWN, edited].sort());
});

pageTest("a lesson's figure in the editor does not take the place of the tab's own maze", {}, async (tab) => {
  await tab.click([1, 4]);
  const lesson = new URL("lessons/en/4-costs.html", siteUrl).href;
  await tab.page.goto(lesson);
  await tab.page.getByRole("link", { name: "Open in the editor" }).first().click();
  assert.equal(await tab.get("value"), "version: 1\nalgorithm: bfs\nS9G\n...\n");
  await tab.page.goto(lesson);
  await tab.page.getByRole("link", { name: "mazewalk" }).click();
  assert.equal(await tab.get("value"), DRAWN);
});

pageTest("a reload keeps the step, of a link too", {}, async (tab) => {
  await tab.set("step", 5);
  await tab.page.reload();
  assert.equal(await tab.get("step"), 5);
  await tab.go(linkOf("step: 1\nS...\n...G"));
  assert.equal(await tab.get("step"), 1);
  await tab.set("step", 3);
  await tab.page.reload();
  assert.equal(await tab.get("step"), 3);
  await tab.go(-1);
  assert.equal(await tab.get("step"), 5);
});

const ROOM = "S..\n.#.\n..G";
const ATTEMPTS = {
  async "next-cell"(tab) {
    for (const cell of [
      [2, 0],
      [0, 1],
      [1, 0],
    ])
      await tab.click(cell);
  },
  async "draw-path"(tab) {
    await tab.click([0, 2]);
    await tab.press("Check");
    await tab.click([1, 2]);
  },
  async check(tab) {
    await tab.element.locator(".answer").fill("(0,0) (1,1) (2,2)");
    await tab.press("Check");
    await tab.element.locator(".answer").fill("(0,0) (0,1) (0,");
  },
};

/** What the page stored after those attempts. Never to be edited: whatever was stored must always open. */
const PINNED = JSON.parse(readFileSync(new URL("../fixtures/history-entries.json", import.meta.url)));

const standing = async (tab) => ({
  step: await tab.get("step"),
  sentence: await tab.sentence(),
  tally: await tab.text(".exercise .tally"),
  typed: await tab.element.locator(".answer").evaluateAll((boxes) => boxes[0]?.value),
});

for (const [exercise, attempt] of Object.entries(ATTEMPTS)) {
  const url = linkOf(`exercise: ${exercise}\n${ROOM}`);
  pageTest(
    `${exercise} carries on after a reload or another link, and from its pinned form`,
    { url },
    async (tab, open) => {
      const fresh = await standing(tab);
      await attempt(tab);
      const before = await standing(tab);
      assert.match(before.tally, /1 mistake/);
      await tab.page.reload();
      assert.deepEqual(await standing(tab), before);
      await tab.go(linkOf(`label: Another\nexercise: ${exercise}\n${ROOM}`));
      assert.deepEqual(await standing(tab), fresh);
      await tab.go(-1);
      assert.deepEqual(await standing(tab), before);

      const next = await open(siteUrl);
      await next.page.goto(new URL("embed.html", siteUrl).href);
      await next.page.evaluate((entry) => {
        sessionStorage.setItem("mazewalk:entry:pinned", JSON.stringify(entry));
        sessionStorage.setItem("mazewalk:latest-entry", "pinned");
      }, PINNED[exercise]);
      await next.page.goto(siteUrl);
      assert.deepEqual(await standing(next), before);
    },
  );
}

pageTest("the warning about a damaged link goes when something else opens", {}, async (tab) => {
  const notices = tab.page.locator(".notice");
  for (const open of [() => tab.go(linkOf(ONE)), () => tab.go(-1), () => tab.menu("Examples", "The swamp")]) {
    await tab.go(`${siteUrl}#v1.broken`);
    assert.match(await notices.innerText(), /damaged/);
    await open();
    await tab.frames();
    assert.equal(await notices.count(), 0);
  }
});
