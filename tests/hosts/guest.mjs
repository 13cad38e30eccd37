// What a widget takes from its host, and what it leaves alone.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  eventually,
  expectPaint,
  expectWorking,
  frames,
  MAZE,
  middle,
  open,
  visit,
  WALL,
  write,
} from "./notes.mjs";

const WIDGET = `<maze-walk id="w">${MAZE}</maze-walk>`;
const LONG_TEXT = '<div style="height: 3000px"></div>';

describe("as a guest, a widget", () => {
  test("takes no focus, no scrolling and, until it is focused, no keys", async (t) => {
    const page = await open(
      t,
      `<input id="field" autofocus>${WIDGET}${LONG_TEXT}<maze-walk autoplay></maze-walk>`,
    );
    const widget = page.locator("#w");
    await expectWorking(widget);
    await page.evaluate(() => {
      window.heard = "";
      addEventListener("keydown", ({ key }) => {
        heard += key;
      });
      w.reset();
      w.setAttribute("panels", "all");
    });
    await page.keyboard.type("pw");
    const state = () => page.evaluate(() => [document.activeElement.id, scrollY, heard, w.paused]);
    assert.deepEqual(await state(), ["field", 0, "pw", true]);

    await page.locator("#w .stage").focus();
    for (const key of ["ArrowDown", " ", "x", "End"]) await page.keyboard.press(key);
    await frames(page);
    assert.deepEqual(await state(), ["w", 0, "pw", true]);

    const { x, y } = await middle(widget, [1, 1]);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 200);
    await eventually(() => page.evaluate(() => scrollY), 200);
  });

  test("lets a swipe scroll the notes, also once the board is tapped", async (t) => {
    const phone = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } };
    const scene = `S....G${"\n......".repeat(5)}`;
    const page = await open(
      t,
      `<p style="height: 200px">Notes</p><maze-walk id="w">${scene}</maze-walk>${LONG_TEXT}`,
      // A finger that rests draws. With no timers, a slow machine cannot make a swipe look like that.
      { ...phone, prepare: "setTimeout = () => 0" },
    );
    const widget = page.locator("#w");
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function swipeUp(col) {
      await frames(page);
      const before = await page.evaluate(() => scrollY);
      const [from, to] = [await middle(widget, [5, col]), await middle(widget, [2, col])];
      await touch("touchStart", from);
      for (let part = 1; part <= 6; part++)
        await touch("touchMove", { x: from.x, y: from.y + ((to.y - from.y) * part) / 6 });
      // A finger that rests before it lifts does not fling the page.
      await page.waitForTimeout(200);
      await touch("touchEnd");
      await frames(page);
      return page.evaluate(
        (top) => ({ scrolled: scrollY > top, walls: w.value.split("#").length - 1 }),
        before,
      );
    }

    assert.deepEqual(await swipeUp(1), { scrolled: true, walls: 0 });
    const { x, y } = await middle(widget, [1, 4]);
    await page.touchscreen.tap(x, y);
    assert.deepEqual(await swipeUp(1), { scrolled: true, walls: 1 });
  });

  test("leaks no styles or globals, and writes neither the URL nor any storage", async (t) => {
    const lookalikes =
      '<figure class="frame"><button class="tool">a</button><canvas></canvas><b>b</b></figure>';
    const page = await visit(t, write(`${lookalikes}<maze-walk id="w" panels="all">${MAZE}</maze-walk>`, ""));
    const survey = async () => ({
      styles: [...document.querySelectorAll("figure, figure *")].map((element) => {
        const style = getComputedStyle(element);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      address: [location.href, history.length, history.state],
      stored: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
    });
    const globals = () =>
      page.evaluate(() => Object.keys(window).filter((name) => !name.startsWith("__playwright")));
    const [before, known] = [await page.evaluate(survey), await globals()];
    await page.addScriptTag({ url: "mazewalk.js" });
    await expectWorking(page.locator("#w"));
    for (const key of ["ArrowDown", "w", "Control+z", ",", "p"]) await page.locator(".stage").press(key);
    await eventually(() => page.evaluate(() => w.paused), true);
    assert.deepEqual(await page.evaluate(survey), before);
    // lit-html notes its version on the window.
    assert.deepEqual((await globals()).filter((name) => !known.includes(name)).sort(), [
      "litHtmlVersions",
      "mazewalk",
    ]);
  });

  test("follows the host's font, colour scheme and language as they change", async (t) => {
    const page = await open(
      t,
      `<main style="font-family: monospace; text-transform: uppercase">${WIDGET}</main>`,
    );
    const widget = page.locator("#w");
    await expectWorking(widget);
    const styleOf = (name) =>
      page.locator(".sentence p").evaluate((text, key) => getComputedStyle(text)[key], name);
    assert.deepEqual([await styleOf("fontFamily"), await styleOf("textTransform")], ["monospace", "none"]);

    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const inMonospace = await picture();
    await page.locator("main").evaluate(({ style }) => style.setProperty("font-family", "serif"));
    await eventually(async () => (await picture()) === inMonospace, false);

    await page.locator("main").evaluate(({ style }) => style.setProperty("color", "oklch(0.95 0 0)"));
    await expectPaint(widget, [0, 1], WALL.dark);
    await page.locator("html").evaluate((html) => html.setAttribute("lang", "zh-CN"));
    assert.match(await page.locator(".sentence").innerText(), /\p{Script=Han}/u);
  });

  test("takes its colours from the CSS variables, as they change", async (t) => {
    const page = await open(t, `<maze-walk id="w" theme="dark">${MAZE}</maze-walk>`);
    const widget = page.locator("#w");
    const pictures = new Set();
    const picture = async () => (await page.screenshot()).toString("base64");
    await page.evaluate(() => Reflect.set(w, "step", 3));
    await expectPaint(widget, [0, 1], WALL.dark);
    for (const name of ["wall", "floor", "explored", "frontier", "path", "accent", "background"]) {
      pictures.add(await picture());
      await page.evaluate(
        (key) => document.body.style.setProperty(`--mazewalk-${key}`, "rebeccapurple"),
        name,
      );
      await eventually(async () => pictures.has(await picture()), false);
    }
    for (const cell of [
      [0, 1],
      [0, 3],
    ])
      await expectPaint(widget, cell, "rgb(102, 51, 153)");
  });

  test("prints as its current figure, in light colours, even from off screen", async (t) => {
    const page = await open(
      t,
      `${LONG_TEXT}<maze-walk id="w" theme="dark" step="3" panels="tools">${MAZE}</maze-walk>`,
    );
    const inLight = await page.evaluate(() => {
      w.setAttribute("theme", "light");
      const figure = new DOMParser().parseFromString(w.toSVG(), "image/svg+xml").documentElement.outerHTML;
      w.setAttribute("theme", "dark");
      return figure;
    });
    await page.evaluate(() =>
      matchMedia("print").addEventListener("change", ({ matches }) => {
        if (!matches) return;
        const shown = [...w.shadowRoot.querySelectorAll("canvas, button, input, select, .stage > svg")];
        window.onPaper = shown
          .filter((part) => part.checkVisibility())
          .map((part) => new XMLSerializer().serializeToString(part));
      }),
    );
    await page.pdf();
    assert.deepEqual(await page.evaluate(() => onPaper), [inLight]);
    await page.locator("#w").scrollIntoViewIfNeeded();
    await expectPaint(page.locator("#w"), [0, 1], WALL.dark);
    assert.equal(await page.locator(".stage > svg").count(), 0);
  });
});
