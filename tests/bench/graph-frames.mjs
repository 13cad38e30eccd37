// The main thread's time to open, step and drag the largest graphs that are drawn. Build first.
// It is processor time, which leaves out waiting on a busy machine. A step is timed twice: as the page runs, and with
// the canvas read back, which makes this thread rasterise it in software.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";

const [COLUMNS, ROWS, FRAMES] = [20, 15, 60];

/** A lattice of 300 nodes with costs and estimates, each node joined to those at these offsets. */
function lattice(offsets) {
  const lines = ["algorithm: astar", "start: n0", `goals: n${COLUMNS * ROWS - 1}`];
  for (let node = 0; node < COLUMNS * ROWS; node++) {
    const [x, y] = [node % COLUMNS, Math.floor(node / COLUMNS)];
    lines.push(`h(n${node}) = ${(COLUMNS + ROWS - 2 - x - y) / 4}`);
    for (const [across, down] of offsets) {
      if (x + across < 0 || x + across >= COLUMNS || y + down >= ROWS) continue;
      lines.push(`n${node} -- n${node + across + down * COLUMNS} ${3 + ((node * 7 + across) % 5)}`);
    }
  }
  return lines.join("\n");
}

const within = (reach) =>
  Array.from({ length: reach + 1 }, (_, down) =>
    Array.from({ length: 2 * reach + 1 }, (_, at) => [at - reach, down]),
  )
    .flat()
    .filter(
      ([across, down]) => (down > 0 || across > 0) && across ** 2 + down ** 2 <= reach ** 2 + reach - 1,
    );

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const device = await page.context().newCDPSession(page);
await device.send("Performance.enable", { timeDomain: "threadTicks" });
await page.goto(pathToFileURL(join(root, "dist", "index.html")).href);
const element = page.locator("main > maze-walk");

async function milliseconds(work) {
  const spent = async () =>
    (await device.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await spent();
  await work();
  return 1000 * ((await spent()) - before);
}

const stepThrough = (readsBack) =>
  element.evaluate(
    async (element, [frames, readsBack]) => {
      const context = element.shadowRoot.querySelector("canvas").getContext("2d");
      for (let frame = 1; frame <= frames; frame++) {
        element.step = Math.round((frame / frames) * element.stepCount);
        await new Promise(requestAnimationFrame);
        if (readsBack) context.getImageData(0, 0, 1, 1);
      }
    },
    [FRAMES, readsBack],
  );

async function dragNode() {
  const { x, y, width } = await element.evaluate((element) => element.nodeRect("n1").toJSON());
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + FRAMES, y + FRAMES, { steps: FRAMES });
  await page.mouse.up();
}

const perFrame = async (work) => ((await milliseconds(work)) / FRAMES).toFixed(1);
// The first shows what the page itself costs.
for (const scene of ["algorithm: astar\nn0 -- n1", lattice(within(1)), lattice(within(2))]) {
  await page.reload();
  const open = await milliseconds(() =>
    element.evaluate((element, value) => Object.assign(element, { value }).step, scene),
  );
  await stepThrough(false);
  const [step, drag] = [await perFrame(() => stepThrough(false)), await perFrame(dragNode)];
  const rasterised = await perFrame(() => stepThrough(true));
  const figures = `open ${open.toFixed(0)}, step ${step}, step read back ${rasterised}, drag ${drag}`;
  console.log(`${scene.split(" -- ").length - 1} edges, in ms: ${figures}`);
}
await browser.close();
