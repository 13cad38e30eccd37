// A smoke test of the page, the widget and the package in a second engine.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { root } from "../../scripts/shell.mjs";
import { findOnPath, serve } from "../support/browser.mjs";

const executablePath = process.env.FIREFOX || findOnPath(["firefox", "firefox-esr"]);
if (!executablePath) throw new Error("Install Firefox, or set FIREFOX to its path.");
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
const site = await serve(root);
after(async () => {
  await browser.close();
  site.close();
});

const page = await browser.newPage();
await page.setViewport({ width: 1200, height: 800 });
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));

/** The first widget, once it has painted something. */
async function paintedWidget() {
  await page.waitForFunction(() => {
    const widget = document.querySelector("maze-walk");
    const canvas = widget?.solution ? widget.shadowRoot.querySelector("canvas") : undefined;
    return canvas?.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0;
  });
  return page.$("maze-walk");
}

async function click(widget, cell) {
  const { x, y, width } = await widget.evaluate((element, at) => element.cellRect(at).toJSON(), cell);
  await page.mouse.click(x + width / 2, y + width / 2);
}

describe("in Firefox", () => {
  test("the page solves, takes an edit, and keeps it over a reload", async () => {
    await page.goto(`${site.url}dist/`);
    const widget = await paintedWidget();
    const [before, cell] = await widget.evaluate(({ value, solution }) => [
      value,
      solution.paths[0].cells[2],
    ]);
    await click(widget, cell);
    const edited = await widget.evaluate(({ value }) => value);
    assert.equal(edited.split("#").length, before.split("#").length + 1);
    await page.reload();
    assert.equal(await (await paintedWidget()).evaluate(({ value }) => value), edited);
    assert.deepEqual(errors, []);
  });

  test("the widget comes from a fence on file://, takes mouse and keys, plays, and follows a dark host", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "mazewalk-firefox-"));
    t.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(root, "dist", "mazewalk.js"), join(folder, "mazewalk.js"));
    const notes =
      '<!doctype html><script src="mazewalk.js"></script><pre><code class="language-maze">speed: 100\nS.G\n...';
    writeFileSync(join(folder, "notes.html"), notes);
    await page.goto(pathToFileURL(join(folder, "notes.html")).href);
    const widget = await paintedWidget();
    const expectSteps = (steps) =>
      page.waitForFunction(({ solution }, many) => solution?.paths[0].steps === many, {}, widget, steps);
    await expectSteps(2);
    await click(widget, [0, 1]);
    await expectSteps(4);
    await page.keyboard.press("Home");
    assert.equal(await widget.evaluate(({ step }) => step), 0);
    await page.keyboard.press("p");
    await page.waitForFunction(({ paused, step }) => paused && step === 5, {}, widget);
    await page.evaluate(() => document.body.style.setProperty("color", "white"));
    await page.waitForFunction(({ shadowRoot }) => shadowRoot.querySelector(".frame.dark"), {}, widget);
    assert.deepEqual(errors, []);
  });

  test("the package solves as a plain module", async () => {
    await page.goto(`${site.url}dist/icon.svg`);
    const cells = await page.evaluate(async () => {
      const { solve } = await import("/pkg/index.js");
      return solve("S#G\n...", null, "shortest").paths[0].cells.map(({ row, col }) => `${row}${col}`);
    });
    assert.deepEqual(cells, ["00", "10", "11", "12", "02"]);
  });
});
