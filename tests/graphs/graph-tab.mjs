// Working a graph on the page, by the names of its nodes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";

/** The road distances and straight-line estimates of Russell and Norvig's map of Romania. */
export const ROMANIA = readFileSync(join(import.meta.dirname, "romania.txt"), "utf8");

export const nodeRect = (tab, name) => tab.ask((element, name) => element.nodeRect(name).toJSON(), name);

export async function center(tab, name) {
  const { x, y, width, height } = await nodeRect(tab, name);
  return [x + width / 2, y + height / 2];
}

/** The point half way between two nodes. */
export async function between(tab, one, other) {
  const [[x, y], [otherX, otherY]] = [await center(tab, one), await center(tab, other)];
  return [(x + otherX) / 2, (y + otherY) / 2];
}

export const clickNode = async (tab, name) => tab.page.mouse.click(...(await center(tab, name)));

export async function drag({ page }, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** The scene's lines, less its version and positions. */
export const lines = async (tab) =>
  (await tab.get("value")).split("\n").filter((line) => line && !/^(version:|at\()/.test(line));

/** The canvas's colour, as #rrggbb, inside a node and clear of its name. */
export async function fillOf(tab, name) {
  await tab.frames();
  return tab.ask((element, name) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const [box, { x, y, width, height }] = [canvas.getBoundingClientRect(), element.nodeRect(name)];
    const place = [x + width / 2 - box.x, y + 0.82 * height - box.y].map((at) => at * devicePixelRatio);
    const rgb = canvas
      .getContext("2d")
      .getImageData(...place, 1, 1)
      .data.slice(0, 3);
    return `#${Array.from(rgb, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }, name);
}

/** Turns the tab into someone's notes, which hold `html` and the script. */
export async function showNotes({ page }, html) {
  await page.goto("about:blank");
  await page.setContent(`<!doctype html><html lang="en"><main>${html}</main>`);
  await page.addScriptTag({ path: join(root, "dist", "mazewalk.js") });
}
