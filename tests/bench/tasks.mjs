// The longest task on the page while a 1000×1000 maze is generated, imported or counted. It is taken from Chromium's
// trace, as the CPU time of the page's thread.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Maze } from "../../pkg/index.js";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";
import { printTable } from "./timing.mjs";

const SIDE = 1000;
const KINDS = ["backtracker", "prim", "kruskal", "wilson", "division", "caves", "scatter", "terrain"];
const made = (kind) => Maze.generate(kind, { rows: SIDE, cols: SIDE, seed: 1 });
const costOf = (maze) => maze.solve(null, "shortest").paths[0].cost;

/** Does `act`, and waits for the page's maze to be solved and saved. Returns what the path costs. */
async function solving(page, act) {
  await page.evaluate(() => {
    const element = document.querySelector("main > maze-walk");
    const cost = ({ detail }) => detail.paths[0].cost;
    globalThis.solved = new Promise((done) => element.addEventListener("solve", done, { once: true })).then(
      cost,
    );
  });
  await act();
  const cost = await page.evaluate(() => globalThis.solved);
  await page.waitForTimeout(500);
  return cost;
}

const setScene = (page, text) =>
  solving(page, () =>
    page.evaluate((value) => void Object.assign(document.querySelector("main > maze-walk"), { value }), text),
  );

const generating = (kind) => async (page) => {
  await setScene(page, "algorithm: dijkstra\nS.G");
  return async () => {
    const cost = await solving(page, () =>
      page.locator(".generator").evaluate(
        (form, values) => {
          for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
          form.requestSubmit();
        },
        { kind, rows: SIDE, cols: SIDE, walls: "blocks" },
      ),
    );
    assert.equal(cost, costOf(made(kind)));
  };
};

const importing = (kind, write) => async (page) => {
  const maze = made(kind);
  await page.evaluate((text) => void Object.assign(globalThis, { text }), write(maze));
  return async () => {
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", globalThis.text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    const cost = await solving(page, () => page.locator("dialog .actions .primary").click({ timeout: 0 }));
    assert.equal(cost, costOf(new Maze(write(maze))));
  };
};

const counting = async (page) => async () => {
  const rows = Array.from({ length: SIDE }, () => ".".repeat(SIDE)).join("\n");
  assert.equal(await setScene(page, `mode: all-shortest\nS${rows.slice(1, -1)}G`), 2 * (SIDE - 1));
};

const asArray = (maze) => {
  const lines = String(maze).trim().split("\n");
  return `[${lines.map((line) => `[${Array.from(line, (symbol) => Number(symbol === "#")).join(", ")}]`).join(",\n")}]`;
};

/** Each sets a page up, and returns what is to be measured. */
const CASES = {
  ...Object.fromEntries(KINDS.map((kind) => [`Generating ${kind}`, generating(kind)])),
  "Importing a maze as text": importing("kruskal", String),
  "Importing terrain as text": importing("terrain", (maze) => `algorithm: dijkstra\n${maze}`),
  "Importing an array of 0 and 1": importing("kruskal", asArray),
  "Counting the shortest paths of an open grid": counting,
};

export async function tasks(only = "") {
  const [browser, rows] = [await launchChromium(), []];
  try {
    for (const [name, setUp] of Object.entries(CASES).filter(([name]) => name.match(only))) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(pathToFileURL(join(root, "dist", "index.html")).href);
      const act = await setUp(page);
      await browser.startTracing(page, {
        categories: ["disabled-by-default-devtools.timeline", "__metadata"],
      });
      await act();
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
      const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
      const run = traceEvents.filter(
        (event) => event.name === "RunTask" && threads.includes(threadOf(event)),
      );
      const longest = run.map(({ tdur = 0 }) => tdur / 1000).sort((one, other) => other - one);
      rows.push([name, ...longest.slice(0, 3)]);
      await page.close();
    }
  } finally {
    await browser.close();
  }
  printTable("The page's longest tasks at 1000×1000", ["ms of CPU", "longest", "second", "third"], rows);
}
