// Back, Forward and reloading bring the user to where they were.
import assert from "node:assert/strict";
import { FIRST_SCENE, linkOf, pageTest, siteUrl } from "./site.mjs";

const DRAWN = FIRST_SCENE.replace("#......#", "#...#..#");
const [ONE, OTHER] = ["version: 1\nS...\n...G\n", "version: 1\nS.#.\n...G\n"];

async function travel(tab, ...ways) {
  const scenes = [];
  for (const way of ways) {
    await tab.page[way]();
    await tab.frames();
    scenes.push(await tab.get("value"));
  }
  return scenes;
}

pageTest("Back and Forward show the maze that each link or page was left with", {}, async (tab) => {
  await tab.page.goto(linkOf(ONE));
  assert.deepEqual(await travel(tab, "goBack"), [FIRST_SCENE]);
  await tab.click([1, 4]);
  await tab.page.goto(linkOf(ONE));
  await tab.click([1, 0]);
  const edited = "version: 1\nS...\n#..G\n";
  await tab.page.goto(linkOf(OTHER));
  assert.deepEqual(
    await travel(tab, "goBack", "goBack", "reload", "goForward", "goForward", "reload", "goBack"),
    [edited, DRAWN, DRAWN, edited, OTHER, OTHER, edited],
  );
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

pageTest("the warning about a damaged link goes when something else opens", {}, async (tab) => {
  const notices = tab.page.locator(".notice");
  for (const open of [
    () => tab.page.goto(linkOf(ONE)),
    () => tab.page.goBack(),
    () => tab.menu("Examples", "The swamp"),
  ]) {
    await tab.page.goto(`${siteUrl}#v1.broken`);
    assert.match(await notices.innerText(), /damaged/);
    await open();
    await tab.frames();
    assert.equal(await notices.count(), 0);
  }
});
