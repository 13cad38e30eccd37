// The page at 375×700.
import assert from "node:assert/strict";
import { PHONE, pageTest } from "../browser/site.mjs";
import { GRAPH, TEN } from "./scenes.mjs";

const scene = `algorithm: astar\nstep: 4\n${TEN}`;

pageTest("on a phone the maze starts within 130 px, and is 320 px wide", { ...PHONE, scene }, async (tab) => {
  await tab.frames();
  const [first, last] = await tab.ask((element) => [0, 9].map((at) => element.cellRect([at, at]).toJSON()));
  assert.ok(first.top <= 130, `it starts at ${first.top}`);
  assert.ok(last.right - first.left >= 320, `it is ${last.right - first.left} wide`);
});

for (const [kind, text, entry] of [
  ["maze", scene, "(1,3) 4+14=18"],
  ["graph", `algorithm: astar\nstep: 1\n${GRAPH}`, "B 1+3=4"],
]) {
  pageTest(
    `a ${kind}'s transport, g and h, frontier and code share the first screen`,
    { ...PHONE, scene: text },
    async (tab) => {
      await tab.frames();
      assert.equal((await tab.texts(".frontier-line li"))[0], entry);
      for (const part of [".stage", ".transport", ".frontier-line", ".code [aria-current]"]) {
        const { y, height } = await tab.element.locator(part).first().boundingBox();
        assert.ok(y >= 0 && y + height <= 700, `${part} ends at ${y + height}`);
      }
    },
  );
}

pageTest(
  "a swipe scrolls even after a tap, and a finger that rests first draws",
  { ...PHONE, scene: `S......G${"\n........".repeat(7)}` },
  async (tab) => {
    const device = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The page's timers are stopped, so that a slow machine cannot make a swipe look like a rest.
    await tab.page.clock.install();
    await tab.page.clock.pauseAt(Date.now() + 60_000);
    async function goUp(col, restMs) {
      const [[x, from], [, to]] = [await tab.point([6, col]), await tab.point([3, col])];
      await touch("touchStart", { x, y: from });
      await tab.page.clock.runFor(restMs);
      for (let part = 1; part <= 6; part++)
        await touch("touchMove", { x, y: from + ((to - from) * part) / 6 });
      await touch("touchEnd");
      return (await tab.rows()).join("").split("#").length - 1;
    }
    await tab.page.touchscreen.tap(...(await tab.point([1, 1])));
    assert.equal(await goUp(2, 400), 5);
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
    assert.equal(await goUp(4, 0), 5);
    assert.ok((await tab.page.evaluate(() => scrollY)) > 0);
  },
);
