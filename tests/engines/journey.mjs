// A user's short way through the page, the widget and the package, which every engine must allow.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.mjs";
import { serve } from "../support/browser.mjs";

const PATIENCE_MS = 60_000;
/** The longest link that the page makes, as docs/widget.md states it. */
const LONGEST_LINK = 1_000_000;

/** Declares the tests. `browser` has goto, reload, evaluate, click and press. */
export function journey(browser) {
  let site;
  before(async () => {
    site = await serve(root);
  });
  after(() => site.close());

  /** Runs `use(widget, argument)` in the page, on its first widget. */
  const ask = (use, argument = null) =>
    browser.evaluate(`(argument) => (${use})(document.querySelector("maze-walk"), argument)`, argument);

  async function expect(read, expected) {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline && !isDeepStrictEqual(await ask(read), expected)) await pause(50);
    assert.deepEqual(await ask(read), expected);
  }

  const expectSteps = (...steps) =>
    expect((widget) => widget?.solution?.paths.map((path) => path.steps), steps);

  const expectPaint = () =>
    expect((widget) => {
      const canvas = widget?.shadowRoot?.querySelector("canvas");
      return canvas?.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
    }, 255);

  async function clickOn(find, argument) {
    const { x, y, width, height } = await ask(`(...given) => (${find})(...given).toJSON()`, argument);
    await browser.click(x + width / 2, y + height / 2);
  }
  const clickCell = (cell) => clickOn((widget, at) => widget.cellRect(at), cell);
  const click = (selector) =>
    clickOn(
      (widget, wanted) =>
        (document.querySelector(wanted) ?? widget.shadowRoot.querySelector(wanted)).getBoundingClientRect(),
      selector,
    );

  test("the page solves, takes a wall, steps, and keeps its place over a reload", async () => {
    await browser.goto(`${site.url}dist/`);
    await expectPaint();
    await expectSteps(9, 14);
    await clickCell([1, 4]);
    await expectSteps(14);
    await browser.press("Home");
    await click('[aria-label="Step forward"]');
    await expect(({ step }) => step, 1);
    await browser.reload();
    await expectSteps(14);
    await expect(({ step }) => step, 1);
  });

  test("a menu is opaque in both themes, and the click that closes it builds no wall", async () => {
    await browser.goto(`${site.url}dist/`);
    await expectPaint();
    const scene = await ask(({ value }) => value);
    const background = () => getComputedStyle(document.querySelector("[open] > .menu-items")).backgroundColor;
    const colors = [];
    for (const _ of ["light", "dark"]) {
      await click("header .share > summary");
      colors.push(await ask(background));
      await clickCell([1, 1]);
      await expect(() => document.querySelectorAll("details[open]").length, 0);
      await click("header .theme");
    }
    for (const color of colors) assert.match(color, /^rgb\(\d+, \d+, \d+\)$/);
    assert.notEqual(colors[0], colors[1]);
    assert.equal(await ask(({ value }) => value), scene);
  });

  test("a UTF-16 file opens, in either byte order", async () => {
    for (const [maze, reorder] of [
      ["S#G", (bytes) => bytes],
      ["G#S", (bytes) => bytes.swap16()],
    ]) {
      await browser.goto(`${site.url}dist/`);
      await expectPaint();
      const bytes = [...reorder(Buffer.from(`\ufeff${maze}`, "utf16le"))];
      await browser.evaluate((bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "maze.txt"));
        document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      }, bytes);
      await expect(() => document.querySelector("dialog maze-walk")?.value, `version: 1\n${maze}\n`);
    }
  });

  test("a long text is read by a worker, over http and from a file", async () => {
    for (const address of [`${site.url}dist/`, pathToFileURL(join(root, "dist", "index.html")).href]) {
      await browser.goto(address);
      await expectPaint();
      await browser.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([`1,${"0,".repeat(398)}1\n`.repeat(400)], "maze.csv"));
        document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      });
      const rows = () => document.querySelector("dialog maze-walk")?.value.match(/^#\.{398}#$/gm)?.length;
      await expect(rows, 400);
    }
  });

  test("the longest link opens, and Back leaves it", async () => {
    await browser.goto(`${site.url}dist/`);
    const scene = await ask(({ value }) => value);
    // Blank lines, stored without compression, bring a small scene to any length.
    const linkOf = (padding) =>
      `${site.url}dist/#v1.${gzipSync(`S#G\n...${"\n".repeat(padding)}`, { level: 0 }).toString("base64url")}`;
    const link = linkOf((LONGEST_LINK * 3) / 4);
    assert.ok(link.length >= LONGEST_LINK);
    await browser.evaluate((address) => void location.assign(address), link);
    await expectSteps(4);
    await browser.evaluate(() => history.back());
    await expect(({ value }) => value, scene);
  });

  test("the widget comes from a fence on file://, takes mouse and keys, plays, and follows a dark host", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "mazewalk-notes-"));
    t.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(root, "dist", "mazewalk.js"), join(folder, "mazewalk.js"));
    const notes =
      '<!doctype html><script src="mazewalk.js"></script><pre><code class="language-maze">speed: 100\nS.G\n...';
    writeFileSync(join(folder, "notes.html"), notes);
    await browser.goto(pathToFileURL(join(folder, "notes.html")).href);
    await expectPaint();
    await expectSteps(2);
    await clickCell([0, 1]);
    await expectSteps(4);
    await browser.press("Home");
    await expect(({ step }) => step, 0);
    await browser.press("p");
    await expect(({ paused, step }) => [paused, step], [true, 5]);
    await browser.evaluate(() => document.body.style.setProperty("color", "white"));
    await expect(({ shadowRoot }) => shadowRoot.querySelectorAll(".frame.dark").length, 1);
  });

  test("the package solves as a plain module", async () => {
    await browser.goto(`${site.url}dist/embed.html`);
    const cells = await browser.evaluate(async () => {
      const { solve } = await import("/pkg/index.js");
      return solve("S#G\n...", null, "shortest").paths[0].cells.map(({ row, col }) => `${row}${col}`);
    });
    assert.deepEqual(cells, ["00", "10", "11", "12", "02"]);
  });
}
