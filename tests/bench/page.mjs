// `node tests/bench/page.mjs`, after `npm run build`: large mazes in the page, with every panel on.
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";

const CASES = [
  ["backtracker", 1000, "bfs"],
  ["scatter", 1000, "bfs"],
  ["scatter", 1000, "dfs"],
  ["caves", 1000, "astar"],
  ["terrain", 1000, "dijkstra"],
  ["kruskal", 2001, "bfs"],
];
const SAMPLES = 31;

/** Runs in the page. An action's script ends with the microtask in which the widget renders and paints. */
async function measure(element, [text, samples]) {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const solved = () => new Promise((done) => element.addEventListener("solve", done, { once: true }));
  const [stage, part] = [
    element.shadowRoot.querySelector(".stage"),
    (name) => element.shadowRoot.querySelector(name),
  ];
  stage.setPointerCapture = () => {};
  const { x, y, width, height } = stage.getBoundingClientRect();
  const pointer = (type, by = 0) => {
    const place = { clientX: x + width / 2 + by, clientY: y + height / 2 + by };
    stage.dispatchEvent(new PointerEvent(type, { ...place, pointerType: "mouse", buttons: 1 }));
  };
  async function median(action) {
    const times = [];
    for (let sample = 0; sample < samples; sample++) {
      await frame();
      const began = performance.now();
      action(sample);
      await Promise.resolve();
      times.push(performance.now() - began);
    }
    return times.sort((one, other) => one - other)[samples >> 1];
  }
  let tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe(
    { type: "longtask" },
  );
  async function longestTask() {
    await new Promise((done) => setTimeout(done, 1000));
    const longest = Math.max(0, ...tasks);
    tasks = [];
    return longest;
  }
  const seek = (sample) =>
    Object.assign(element, { step: (element.stepCount * ((sample * 7) % samples)) / (samples - 1) });

  await longestTask();
  const began = performance.now();
  element.value = text;
  await solved();
  const figures = {
    steps: element.stepCount,
    open: performance.now() - began,
    "task: open": await longestTask(),
  };
  figures.seek = await median(seek);
  part(".tool:last-child").click();
  for (const [name, clicks] of [
    ["pan ×2", 2],
    ["pan ×38", 7],
  ]) {
    for (let click = 0; click < clicks; click++) part(".zoom .plus").click();
    pointer("pointerdown");
    figures[name] = await median((sample) => pointer("pointermove", 3 * sample + 3));
    pointer("pointerup");
  }
  figures["task: seek, pan"] = await longestTask();

  part(".tool").click();
  part(".zoom .fit").click();
  await frame();
  for (const type of ["pointerdown", "pointerup"]) pointer(type);
  await solved();
  return { ...figures, "task: edit": await longestTask() };
}

const browser = await launchChromium();
const rows = {};
for (const [kind, side, algorithm] of CASES) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(pathToFileURL(join(root, "dist", "index.html")).href);
  const maze = await page.evaluate(
    ([kind, side]) => String(mazewalk.Maze.generate(kind, { rows: side, cols: side, seed: 1 })),
    [kind, side],
  );
  const figures = await page
    .locator("maze-walk")
    .evaluate(measure, [`algorithm: ${algorithm}\n${maze}`, SAMPLES]);
  const rounded = Object.entries(figures).map(([name, value]) => [name, Math.round(value * 10) / 10]);
  rows[`${kind} ${side}², ${algorithm}`] = Object.fromEntries(rounded);
  await page.close();
}
console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);
console.log(
  "In ms. Seek and pan are the median script of a frame. A task is the longest, or 0 if none reached 50.",
);
console.table(rows);
await browser.close();
