// A first visit, the header, and Present.
import assert from "node:assert/strict";
import { FIRST_SCENE, linkOf, PHONE, pageTest } from "./site.mjs";

const watchesOpening = true;
const place = (tab) => tab.ask(({ step, stepCount, paused }) => ({ isAtEnd: step === stepCount, paused }));
const AT_REST = { isAtEnd: true, paused: true };
const invitation = (tab) => tab.page.getByText(/a wall to open it/);

/** With no frames, playback cannot reach its end by itself, however slow the test is. */
const before = () => {
  window.frameForTests = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = () => 0;
};
const frozen = { watchesOpening, before };

pageTest(
  "a first visit plays the search once, and a second does not",
  { watchesOpening },
  async (tab, open) => {
    await tab.page.waitForFunction(() => document.querySelector("maze-walk").paused);
    assert.deepEqual(await place(tab), AT_REST);
    assert.equal(await tab.get("value"), FIRST_SCENE);
    assert.ok(await invitation(tab).isVisible());
    assert.deepEqual(await tab.shelf(), []);
    const second = await open();
    assert.deepEqual(await place(second), AT_REST);
    assert.equal(await invitation(second).count(), 0);
  },
);

for (const [input, give] of Object.entries({
  "a key": (tab) => tab.keys("Tab"),
  "a click on a menu": (tab) => tab.page.mouse.click(190, 26),
  "a reload": (tab) => tab.page.reload(),
})) {
  pageTest(`the opening search gives way to ${input}`, frozen, async (tab) => {
    assert.deepEqual(await place(tab), { isAtEnd: false, paused: false });
    await give(tab);
    assert.deepEqual(await place(tab), AT_REST);
  });
}

pageTest("a click during the opening search builds its wall, and moves nothing", frozen, async (tab) => {
  const point = await tab.point([1, 4]);
  await tab.click([1, 4]);
  assert.deepEqual(await place(tab), AT_REST);
  assert.deepEqual(await tab.lengths(), [14]);
  assert.deepEqual(await tab.point([1, 4]), point);
});

pageTest("pausing the opening search leaves it where it is", frozen, async (tab) => {
  await tab.keys("p");
  assert.deepEqual(await place(tab), { isAtEnd: false, paused: true });
});

pageTest("with reduced motion it stays still", { ...frozen, reducedMotion: "reduce" }, async (tab) => {
  assert.deepEqual(await place(tab), AT_REST);
  assert.ok(await invitation(tab).isVisible());
});

pageTest("a link is no first visit", { ...frozen, url: linkOf("S.G") }, async (tab) => {
  assert.deepEqual(await place(tab), AT_REST);
  assert.equal(await invitation(tab).count(), 0);
});

pageTest("examples are chosen from pictures, and one ends the invitation", {}, async (tab) => {
  await tab.menu("Examples");
  const cards = tab.page.locator("details[open] button");
  await cards.last().locator(".thumbnail > svg").waitFor();
  const pictures = await cards
    .locator(".thumbnail > svg")
    .evaluateAll((all) => all.map((one) => one.innerHTML));
  assert.equal(new Set(pictures).size, await cards.count());
  await cards.last().click();
  assert.equal(await invitation(tab).count(), 0);
});

for (const locale of ["en", "zh-CN"]) {
  pageTest(
    `the header is one row at any width, with the ways in on it: ${locale}`,
    { locale },
    async (tab) => {
      for (const width of [320, 375, 561, 999, 1000, 1220]) {
        await tab.page.setViewportSize({ width, height: 700 });
        const { height } = await tab.page.locator("header").boundingBox();
        assert.ok(height <= (width < 1000 ? 45 : 53), `${height} px high at ${width}`);
        for (const way of await tab.page.locator("nav > :is(a, details)").all())
          assert.ok(await way.isVisible());
        assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
  );
}

pageTest(
  "on a phone the tools are in a drawer, and the tap that shuts it builds no wall",
  PHONE,
  async (tab) => {
    const open = tab.page.getByRole("button", { name: "Open…" });
    assert.ok(await open.isHidden());
    await tab.openDrawer();
    assert.ok(await open.isVisible());
    await tab.page.touchscreen.tap(...(await tab.point([7, 2])));
    assert.ok(await open.isHidden());
    assert.equal(await tab.get("value"), FIRST_SCENE);
  },
);

pageTest("Present fills the screen with the widget, until it is left", {}, async (tab) => {
  const state = () =>
    tab.ask((element) => [element.hasAttribute("present"), document.fullscreenElement !== null]);
  for (const leave of [
    () => tab.press("Stop presenting"),
    () => tab.keys("Escape"),
    () => tab.page.evaluate(() => document.exitFullscreen()),
  ]) {
    await tab.press("Present");
    await tab.page.waitForFunction(() => document.fullscreenElement);
    assert.deepEqual(await state(), [true, true]);
    assert.deepEqual(await tab.element.boundingBox(), { x: 0, y: 0, ...tab.page.viewportSize() });
    await leave();
    await tab.page.waitForFunction(() => !document.fullscreenElement && !document.querySelector("[present]"));
    assert.ok(await tab.page.locator("header").isVisible());
  }
  assert.equal(await tab.get("value"), FIRST_SCENE);
});

pageTest(
  "in a low window the invitation covers neither the board nor a button, and goes at the first input",
  { ...frozen, viewport: { width: 600, height: 400 } },
  async (tab) => {
    const line = await invitation(tab).boundingBox();
    for (const box of await Promise.all(
      (await tab.page.locator("main button:visible").all()).map((button) => button.boundingBox()),
    )) {
      const isAbove = box.y + box.height <= line.y;
      assert.ok(isAbove || box.y >= line.y + line.height || box.x >= line.x + line.width);
    }
    assert.ok((await tab.point([0, 0]))[0] > line.x + line.width);
    await tab.keys("Tab");
    assert.ok(await invitation(tab).isHidden());
  },
);
