// The built lessons in a browser: English from the disk, and Chinese from a server, under a sub-path, on a phone.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { readCourse } from "../../www/lessons/build/course.mjs";
import { WORDS } from "../../www/lessons/build/words.mjs";
import { launchChromium, serve } from "../support/browser.mjs";
import { Figure, fences, figuresOf } from "./figure.mjs";

const root = new URL("../../", import.meta.url);
let browser;
let server;

before(async () => {
  [browser, server] = await Promise.all([launchChromium(), serve(fileURLToPath(root))]);
});

after(async () => {
  server.close();
  await browser.close();
});

/** Does an exercise as a student would, with a mistake first. */
async function doExercise(page, lesson, figure) {
  const widget = page.locator(".exercise > maze-walk");
  const answers = await widget.evaluateHandle((element) => {
    const heard = [];
    element.addEventListener("answer", ({ detail }) => heard.push(detail));
    element.scrollIntoView();
    return heard;
  });
  const click = async (cell) => {
    const { x, y, width, height } = await widget.evaluate(
      (element, at) => (typeof at === "string" ? element.nodeRect(at) : element.cellRect(at)).toJSON(),
      cell,
    );
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  const check = () => widget.locator("button.primary").click();
  const { order, cells } = figure.solve();
  if (figure.keys.exercise === "next-cell") {
    for (const cell of [order[2], ...order.slice(1)]) await click(cell);
  } else if (figure.keys.exercise === "draw-path") {
    for (const cell of cells.slice(1)) {
      if (cell === cells[2]) await check();
      await click(cell);
    }
  } else {
    for (const text of [
      fences(lesson, "text")[0].text,
      cells.map(({ row, col }) => `(${row},${col})`).join(" "),
    ]) {
      await widget.locator("textarea").fill(text);
      await check();
    }
  }
  await page.waitForFunction((heard) => heard.at(-1)?.finished, answers);
  assert.deepEqual((await answers.jsonValue()).at(-1), { correct: true, finished: true, mistakes: 1 });
}

test("on a phone, lesson 3's goal can be dragged with no tap before it", async () => {
  const page = await browser.newPage({
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  await page.goto(new URL("dist/lessons/en/3-depth-first.html", root).href);
  const widget = page.locator("maze-walk").nth(2);
  await widget.evaluate((element) => element.scrollIntoView());
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const row of [4, 3, 2, 1]) {
    const { x, y, width } = await widget.evaluate((element, at) => element.cellRect(at).toJSON(), [row, 5]);
    await touch(row === 4 ? "touchStart" : "touchMove", { x: x + width / 2, y: y + width / 2 });
  }
  await touch("touchEnd");
  assert.match(await widget.evaluate(({ value }) => value), /\nS\.{5}\n\.{5}G\n(\.{6}\n){3}$/);
});

for (const [language, base, device] of [
  ["en", () => root.href, { viewport: { width: 1100, height: 900 }, colorScheme: "light" }],
  ["zh", () => server.url, { viewport: { width: 375, height: 800 }, colorScheme: "dark" }],
]) {
  describe(language, () => {
    const { contents, lessons } = readCourse(language);
    const site = () => `${base()}dist/`;
    const faults = [];
    let page;
    const visit = ({ name }) => page.goto(`${site()}lessons/${language}/${name}.html`);

    before(async () => {
      page = await browser.newPage(device);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(site()) || faults.push(request.url()));
    });

    for (const source of [contents, ...lessons]) {
      test(source.name, async () => {
        await visit(source);
        const figures = figuresOf(source);
        const solved = () =>
          [...document.querySelectorAll("maze-walk")].map(
            (one) => (one.solution ?? one.graphSolution)?.paths,
          );
        await page.waitForFunction(`(${solved})().every(Boolean)`);
        assert.deepEqual(
          await page.evaluate(solved),
          figures.map((figure) => figure.solve().paths),
        );

        const links = await page.$$eval("a", (all) => all.map(({ href }) => href.split("#")[0]));
        for (const link of links)
          assert.ok(link.startsWith(site()) && existsSync(new URL(link.slice(base().length), root)), link);
        const other = language === "en" ? "zh" : "en";
        const turns =
          source === contents
            ? lessons
            : lessons.filter((_, at) => Math.abs(at - lessons.indexOf(source)) === 1);
        for (const wanted of [
          "index",
          `lessons/${other}/${source.name}`,
          ...turns.map(({ name }) => `lessons/${language}/${name}`),
        ])
          assert.ok(links.includes(`${site()}${wanted}.html`), wanted);

        assert.doesNotMatch(await page.innerText("main"), /\*\*|\\|`/, "Markdown shows through");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          axe.run({ exclude: ["maze-walk"] }, { preload: false }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );

        if (source !== contents) await doExercise(page, source, figures.at(-1));
        assert.deepEqual(faults.splice(0), []);
      });
    }

    test("a figure's label gives way while its maze is changed", async () => {
      await visit(lessons[3]);
      const widget = page.locator("maze-walk").first();
      const caption = () => widget.locator("figcaption").innerText();
      const toggleWall = async () => {
        await widget.scrollIntoViewIfNeeded();
        const { x, y, width } = await widget.evaluate((element) => element.cellRect([1, 1]).toJSON());
        await page.mouse.click(x + width / 2, y + width / 2);
      };
      const { label } = new Figure(fences(lessons[3], "maze")[0].text).keys;
      for (const takeBack of [
        toggleWall,
        () => page.keyboard.press("Control+z"),
        () => widget.getByRole("button", { name: /Reset|还原/ }).click(),
      ]) {
        await toggleWall();
        assert.equal(await caption(), WORDS[language].edited);
        await takeBack();
        assert.equal(await caption(), label);
      }
    });

    test("a figure opens in the editor, whose choice of theme the lessons follow", async () => {
      const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
      await visit(lessons[3]);
      assert.equal(await scheme(), device.colorScheme);
      await page.locator(".reuse a").first().click();
      const { grid } = new Figure(fences(lessons[3], "maze")[0].text);
      await page.waitForFunction(
        (maze) => document.querySelector("maze-walk")?.value?.includes(maze),
        grid.join("\n"),
      );
      if (await page.locator("nav > .more").isVisible()) await page.locator("nav > .more").click();
      await page.locator("header .theme").click();
      await visit(contents);
      assert.equal(await scheme(), device.colorScheme === "dark" ? "light" : "dark");
    });
  });
}
