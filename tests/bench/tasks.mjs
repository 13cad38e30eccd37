// The longest task on the page while a 1000×1000 maze is generated, imported or counted. It is taken from Chromium's
// trace, as the CPU time of the page's thread.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Maze } from "../../pkg/index.js";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";
import { median, printTable } from "./timing.mjs";

const SIDE = 1000;
const KINDS = ["backtracker", "prim", "kruskal", "wilson", "division", "caves", "scatter", "terrain"];
const made = (kind) => Maze.generate(kind, { rows: SIDE, cols: SIDE, seed: 1 });
const costOf = (maze) => maze.solve(null, "shortest").paths[0].cost;

/** Does `act`, and waits for the page's maze to be solved and saved. */
async function solving(page, act) {
  await page.evaluate(() => {
    const element = document.querySelector("main > maze-walk");
    globalThis.solved = new Promise((done) =>
      element.addEventListener("solve", () => done(), { once: true }),
    );
  });
  await act();
  await page.evaluate(() => globalThis.solved);
  await page.waitForTimeout(500);
}

/** Carrying a long text into the page is the driver's work, so it is done before anything is measured. */
const handOver = (page, text) => page.evaluate((text) => void Object.assign(globalThis, { text }), text);

const setScene = (page) =>
  solving(page, () =>
    page.evaluate(() => {
      document.querySelector("main > maze-walk").value = globalThis.text;
    }),
  );

const generating = (kind) => async (page) => {
  await handOver(page, "algorithm: dijkstra\nS.G");
  await setScene(page);
  return async () => {
    await solving(page, () =>
      page.locator(".generator").evaluate(
        (form, values) => {
          for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
          form.requestSubmit();
        },
        { kind, rows: SIDE, cols: SIDE, walls: "blocks" },
      ),
    );
    return costOf(made(kind));
  };
};

const importing = (kind, write) => async (page) => {
  const maze = made(kind);
  await handOver(page, write(maze));
  return async () => {
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", globalThis.text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await solving(page, () => page.locator("dialog .actions .primary").click({ timeout: 0 }));
    return costOf(new Maze(write(maze)));
  };
};

const counting = async (page) => {
  const rows = Array.from({ length: SIDE }, () => ".".repeat(SIDE)).join("\n");
  await handOver(page, `mode: all-shortest\nS${rows.slice(1, -1)}G`);
  return () => setScene(page).then(() => 2 * (SIDE - 1));
};

const rowsOf = (maze) =>
  String(maze)
    .trim()
    .split("\n")
    .map((line) => Array.from(line, (symbol) => Number(symbol === "#")));
const asArray = (maze) =>
  `[${rowsOf(maze)
    .map((row) => `[${row.join(", ")}]`)
    .join(",\n")}]`;
const asCsv = (maze) => rowsOf(maze).join("\n");

/** Each sets a page up, and returns what is to be measured, which returns what the path should cost. */
const CASES = {
  ...Object.fromEntries(KINDS.map((kind) => [`Generating ${kind}`, generating(kind)])),
  "Importing a maze as text": importing("kruskal", String),
  "Importing terrain as text": importing("terrain", (maze) => `algorithm: dijkstra\n${maze}`),
  "Importing an array of 0 and 1": importing("kruskal", asArray),
  "Importing CSV": importing("kruskal", asCsv),
  "Counting the shortest paths of an open grid": counting,
};

/** The milliseconds of the longest task of one case, in a new page. */
async function longestTask(browser, setUp) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(pathToFileURL(join(root, "dist", "index.html")).href);
  const act = await setUp(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  const cost = await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // The page itself never asks for the solution as objects, which for a thousand paths is a long task.
  assert.equal(
    await page.evaluate(() => document.querySelector("main > maze-walk").solution.paths[0].cost),
    cost,
  );
  await page.close();
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const run = traceEvents.filter((event) => event.name === "RunTask" && threads.includes(threadOf(event)));
  return Math.max(...run.map(({ tdur = 0 }) => tdur / 1000));
}

export async function tasks({ rounds }, only = "") {
  const [browser, rows] = [await launchChromium(), []];
  try {
    for (const [name, setUp] of Object.entries(CASES).filter(([name]) => name.match(only))) {
      const longest = [];
      while (longest.length < rounds) longest.push(await longestTask(browser, setUp));
      rows.push([name, median(longest), Math.max(...longest)]);
    }
  } finally {
    await browser.close();
  }
  printTable("The page's longest task at 1000×1000", ["ms of CPU", "median round", "worst round"], rows);
}
