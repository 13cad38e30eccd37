// Compares this checkout with a release, both built: `node tests/released/compare.mjs <its folder> [package|widget]`.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";
import { question, sceneOf } from "./scenes.mjs";

const [released, only] = process.argv.slice(2);
const checkouts = [resolve(released), root];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

/** By what was compared: how often, and the cases that differed. */
const tallies = new Map();

function compare(subject, before, after) {
  for (const what of Object.keys({ ...before, ...after })) {
    if (!tallies.has(what)) tallies.set(what, { count: 0, differences: [] });
    const tally = tallies.get(what);
    tally.count++;
    if (!isDeepStrictEqual(before[what], after[what])) {
      tally.differences.push({ subject, before: before[what], after: after[what] });
    }
  }
}

function attempt(call) {
  try {
    return call();
  } catch ({ code, message, line, column }) {
    return { code, message, line, column };
  }
}

function askPackage({ Maze, solve }, { grid, mode, options }) {
  const solution = (more) => {
    const found = solve(grid, null, mode, { ...options, ...more });
    if (options.algorithm !== "auto" || mode !== "shortest") return found;
    // "auto" promises the cost, and neither the method nor which tied path.
    return [found.paths.map((path) => path.cost), found.optimal, found.closest?.cost];
  };
  return {
    solution: attempt(() => solution({ closest: true })),
    order: attempt(() => solution({ recordOrder: true })),
    count: attempt(() => new Maze(grid).count(null, mode, options)),
    distances: attempt(() => new Maze(grid).distances(null, options)),
    text: attempt(() => String(new Maze(grid))),
    refusal: attempt(() => solve(grid, [grid.length, 0], mode, options)),
  };
}

async function comparePackages() {
  const entry = (folder) => import(pathToFileURL(join(folder, "pkg", "index.js")));
  const packages = await Promise.all(checkouts.map(entry));
  for (const asked of seeds(6000).map(question)) {
    compare(asked, ...packages.map((mazewalk) => askPackage(mazewalk, asked)));
  }
}

/** Runs in the page. */
async function askWidget(scenes) {
  const widget = document.querySelector("maze-walk");
  const answers = [];
  for (const scene of scenes) {
    const { type, detail } = await new Promise((settle) => {
      for (const type of ["solve", "error"]) widget.addEventListener(type, settle, { once: true });
      widget.value = scene;
    });
    if (type === "error") {
      answers.push({ "widget's error": [detail.code, detail.message] });
      continue;
    }
    const figures = [0, 0.3, 0.7, 1].map((share) => {
      widget.step = Math.round(share * widget.stepCount);
      // A figure may be restyled, but must say the same things.
      const figure = new DOMParser().parseFromString(widget.toSVG(), "image/svg+xml");
      return [...figure.querySelectorAll("title, desc, text")].map((label) => label.textContent);
    });
    answers.push({
      "widget's solution": detail,
      steps: widget.stepCount,
      scene: widget.value,
      "figures' labels": figures,
    });
  }
  return answers;
}

async function compareWidgets() {
  const scenes = seeds(1500).map(question).map(sceneOf);
  const browser = await launchChromium();
  const answersOf = async (folder) => {
    const page = await browser.newPage();
    await page.setContent("<maze-walk>S.G</maze-walk>");
    await page.addScriptTag({ path: join(folder, "dist", "mazewalk.js") });
    await page.waitForFunction(() => document.querySelector("maze-walk").solution);
    return page.evaluate(askWidget, scenes);
  };
  const [before, after] = await Promise.all(checkouts.map(answersOf));
  await browser.close();
  for (const [index, scene] of scenes.entries()) compare(scene, before[index], after[index]);
}

if (only !== "widget") await comparePackages();
if (only !== "package") await compareWidgets();
for (const [what, { count, differences }] of tallies) {
  console.log(`${what}: ${differences.length} of ${count} differ`);
  for (const difference of differences.slice(0, 2)) {
    console.log(JSON.stringify(difference, (_, value) => (typeof value === "bigint" ? `${value}` : value)));
    process.exitCode = 1;
  }
}
