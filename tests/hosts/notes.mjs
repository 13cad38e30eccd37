// A teacher's folder with mazewalk.js in it, a server for it, and a browser to read it with.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { launchChromium, serve } from "../support/browser.mjs";

/** The only route from S to G takes 6 steps. */
export const MAZE = "S#G.\n.#.#\n...#";
export const SCRIPT = '<script src="mazewalk.js"></script>';

export const folder = mkdtempSync(join(tmpdir(), "mazewalk-notes-"));
cpSync(join(root, "dist"), folder, { recursive: true });
export const site = await serve(folder);
const browser = await launchChromium({ args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
after(async () => {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
});

let written = 0;

/** Writes a page, and returns its name. */
export function write(body, head = SCRIPT) {
  const name = `notes-${written++}.html`;
  const start =
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  writeFileSync(join(folder, name), `${start}${head}<body>${body}`);
  return name;
}

/** Opens an address for the length of test `t`, which fails on an uncaught error or an outside request. */
export async function visit(t, address, { prepare, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 }, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(`a request for ${request.url()}`);
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  // A search yields when its time is up. With the clock stopped, it is done at once even on a busy machine.
  await page.addInitScript("performance.now = () => 0");
  if (prepare) await page.addInitScript(prepare);
  await page.goto(new URL(address, site.url).href);
  return page;
}

export const open = (t, body, options) => visit(t, write(body), options);

/** Lets observers report and frames be painted. */
export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** The middle of a cell, in client coordinates. */
export const middle = (widget, cell) =>
  widget.evaluate((element, at) => {
    const { x, y, width, height } = element.cellRect(at);
    return { x: x + width / 2, y: y + height / 2 };
  }, cell);

/** The colour on the canvas in a cell's corner, clear of its label and of any path. */
export function paintAt(element, cell) {
  const canvas = element.shadowRoot.querySelector("canvas");
  const [square, whole] = [element.cellRect(cell), canvas.getBoundingClientRect()];
  const scale = canvas.width / whole.width;
  const [x, y] = ["x", "y"].map((axis) => (square[axis] + square.width / 5 - whole[axis]) * scale);
  const [red, green, blue, alpha] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
  return alpha === 0 ? "none" : `rgb(${red}, ${green}, ${blue})`;
}

/** Reads until the value is as expected, for what follows an observer or a transition. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** The walls of www/element/styles/theme.css. */
export const WALL = { light: "rgb(59, 70, 86)", dark: "rgb(108, 118, 134)" };

export const expectPaint = (widget, cell, color) => eventually(() => widget.evaluate(paintAt, cell), color);

/** Checks that a widget has solved MAZE and painted it. */
export async function expectWorking(widget) {
  await eventually(() => widget.evaluate((element) => element.solution?.paths[0].steps), 6);
  await expectPaint(widget, [0, 1], WALL.light);
}
