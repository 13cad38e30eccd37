// The element's attributes and members, as a page's own script uses them.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { eventually, expectPaint, MAZE, middle, open, SCRIPT, visit, WALL, write } from "./notes.mjs";

const FIELD = "S......\n..##...\n...#...\n.#.#..G";

/** An attribute, a value, the attributes that it needs, and the options of `solve` that say the same. */
const SEARCH_ATTRIBUTES = [
  ["algorithm", "dfs", {}, { algorithm: "dfs" }],
  ["compare", "greedy bfs", {}, { algorithm: "greedy" }],
  ["mode", "all-shortest", {}, { mode: "all-shortest", algorithm: "auto" }],
  ["max-paths", "2", { mode: "all-paths" }, { mode: "all-paths", algorithm: "dfs", maxPaths: 2 }],
  ["start", "3,0", {}, { start: [3, 0] }],
  [
    "goals",
    "2,2 0,6",
    {},
    {
      goals: [
        [2, 2],
        [0, 6],
      ],
    },
  ],
  ["diagonal", "always", {}, { diagonal: "always" }],
  ["move-cost", "10-14", {}, { moveCost: "10-14" }],
  ["heuristic", "zero", { algorithm: "astar" }, { algorithm: "astar", heuristic: "zero" }],
  ["heuristic-weight", "0.2", { algorithm: "astar" }, { algorithm: "astar", heuristicWeight: 0.2 }],
  ["tie-break", "first-in", { algorithm: "astar" }, { algorithm: "astar", tieBreak: "first-in" }],
  ["course", "aima", {}, { course: "aima" }],
  ["repeats", "path", {}, { repeats: "path" }],
  ["goal-test", "generation", {}, { goalTest: "generation" }],
  ["dfs-order", "last", { algorithm: "dfs" }, { algorithm: "dfs", dfsOrder: "last" }],
  ["depth-limit", "2", { algorithm: "dfs" }, { algorithm: "dfs", depthLimit: 2 }],
  ["bidirectional", "", {}, { bidirectional: true }],
  ["neighbor-order", "S E N W", {}, { neighborOrder: ["S", "E", "N", "W"] }],
];

const set = (page, key, value) =>
  page.evaluate(
    ([name, text]) => (text === null ? w.removeAttribute(name) : w.setAttribute(name, text)),
    [key, value],
  );
const keyOf = (page, key) =>
  page.evaluate((name) => new RegExp(`^${name}: (.*)`, "m").exec(w.value)?.[1], key);
const rowsOf = (page) => page.evaluate(() => w.value.replace(/^.*: .*\n/gm, "").trim());

async function click(page, cell) {
  const { x, y } = await middle(page.locator("#w"), cell);
  await page.mouse.click(x, y);
}

describe("attributes", () => {
  test("of the search are live, and give what solve gives", async (t) => {
    const page = await open(t, "");
    const tryEach = ([field, cases]) =>
      cases.map(([key, value, needs, { start = null, mode = "shortest", ...options }]) => {
        const summary = ({ paths, stats }) => JSON.stringify([paths, stats.expanded]);
        const widget = document.body.appendChild(document.createElement("maze-walk"));
        widget.textContent = field;
        for (const pair of Object.entries(needs)) widget.setAttribute(...pair);
        const before = summary(widget.solution);
        widget.setAttribute(key, value);
        const during = summary(widget.solution);
        widget.removeAttribute(key);
        const expected = summary(mazewalk.solve(field, start, mode, { algorithm: "bfs", ...options }));
        return { key, before, during, expected, after: summary(widget.solution) };
      });
    for (const { key, before, during, expected, after } of await page.evaluate(tryEach, [
      FIELD,
      SEARCH_ATTRIBUTES,
    ])) {
      assert.notEqual(during, before, key);
      assert.equal(during, expected, key);
      assert.equal(after, before, key);
    }
  });

  test("of how the maze is read are live", async (t) => {
    const page = await open(t, '<maze-walk id="w" start="0,0" goals="0,2">0 1 0\n0 1 0</maze-walk>');
    assert.equal(await page.evaluate(() => w.solution.closest), undefined);
    await set(page, "closest", "");
    assert.deepEqual(await page.evaluate(() => w.solution.closest.cells), [{ row: 0, col: 0 }]);
    for (const key of ["start", "goals"]) await set(page, key, null);
    assert.equal(await rowsOf(page), ".#.\n.#.");
    await set(page, "numbers", "zero-is-wall");
    assert.equal(await rowsOf(page), "#.#\n#.#");
  });

  test("of the presentation are live", async (t) => {
    const page = await open(t, `<maze-walk id="w">${MAZE}</maze-walk>`);
    for (const [key, value, selector] of [
      ["label", "Figure 1", 'figcaption:text-is("Figure 1")'],
      ["panels", "tools", ".toolbar"],
      ["lang", "zh", 'figure[lang^="zh"]'],
      ["exercise", "check", "textarea"],
    ]) {
      await set(page, key, value);
      assert.equal(await page.locator(selector).count(), 1, key);
      await set(page, key, null);
      assert.equal(await page.locator(selector).count(), 0, key);
    }
    await set(page, "theme", "dark");
    await expectPaint(page.locator("#w"), [0, 1], WALL.dark);
    await set(page, "readonly", "");
    await click(page, [0, 3]);
    assert.equal(await rowsOf(page), MAZE);
    await set(page, "readonly", "false");
    await click(page, [0, 3]);
    assert.match(await rowsOf(page), /^S#G#/);
  });

  test("of playback are live, and events report it", async (t) => {
    const page = await open(t, `<maze-walk id="w">${MAZE}</maze-walk>`);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ["step", "ended"])
        addEventListener(type, ({ detail }) => heard.push(detail?.step ?? type));
    });
    await set(page, "step", "2");
    await set(page, "speed", "0.001");
    await set(page, "autoplay", "");
    assert.deepEqual(await page.evaluate(() => [w.step, w.paused, heard]), [2, false, [2]]);
    await set(page, "speed", "1000");
    await eventually(() => page.evaluate(() => [w.paused, ...heard.slice(-2)]), [true, 7, "ended"]);
    await set(page, "loop", "");
    await page.evaluate(() => {
      heard.length = 0;
      w.play();
    });
    await eventually(() => page.evaluate(() => heard.filter((step) => step === 7).length > 1), true);
  });

  test("override keys on load and on change, and give way to edits and to value", async (t) => {
    const scene = `algorithm: dfs\npanels: code\n${MAZE}`;
    const page = await open(t, `<maze-walk id="w" algorithm="astar" panels="settings">${scene}</maze-walk>`);
    assert.equal(await keyOf(page, "algorithm"), "astar");
    await page.locator("select:has(option[value=dijkstra])").first().selectOption("dijkstra");
    await set(page, "label", "Another attribute");
    assert.equal(await keyOf(page, "algorithm"), "dijkstra");
    await page.evaluate(() => w.reset());
    assert.equal(await keyOf(page, "algorithm"), "astar");
    await set(page, "algorithm", null);
    assert.equal(await keyOf(page, "algorithm"), "dfs");
    await set(page, "algorithm", "greedy");
    await page.evaluate(() => {
      w.value = "panels: tools\nS.G";
    });
    assert.equal(await keyOf(page, "algorithm"), undefined);
    assert.deepEqual(
      [await page.locator(".toolbar").count(), await page.locator(".settings").count()],
      [1, 0],
    );
    await set(page, "algorithm", "astar");
    assert.deepEqual([await keyOf(page, "algorithm"), await rowsOf(page)], ["astar", "S.G"]);
  });

  test("with a bad value show an error until mended, and lose no edit", async (t) => {
    const page = await open(t, `<maze-walk id="w">${MAZE}</maze-walk>`);
    await click(page, [0, 3]);
    for (const [key, mended] of [
      ["algorithm", "astar"],
      ["panels", "code"],
    ]) {
      await set(page, key, "nonsense");
      await set(page, "label", key);
      assert.match(await page.locator(".sentence").innerText(), /nonsense/);
      assert.equal(await page.evaluate(() => w.solution), null);
      await set(page, key, mended);
      assert.equal(await page.evaluate(() => w.solution.paths[0].steps), 6);
      assert.match(await rowsOf(page), /^S#G#/);
    }
    assert.equal(await keyOf(page, "algorithm"), "astar");
  });
});

describe("members", () => {
  test("reset goes back to the author's maze and step, and only the user's edit is a change", async (t) => {
    const page = await open(t, `<maze-walk id="w" step="3">${MAZE}</maze-walk>`);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ["change", "solve"]) addEventListener(type, () => heard.push(type));
    });
    await click(page, [2, 1]);
    assert.deepEqual(await page.evaluate(() => w.solution.paths), []);
    await page.evaluate(() => w.reset());
    assert.deepEqual([await rowsOf(page), await page.evaluate(() => w.step)], [MAZE, 3]);
    assert.equal(await page.evaluate(() => heard.filter((type) => type === "change").length), 1);
    assert.equal(await page.evaluate(() => heard.at(-1)), "solve");
  });

  test("value and step may be set before the script has loaded", async (t) => {
    const early = `<script>w.step = 2; w.value = ${JSON.stringify(MAZE)}</script>`;
    const page = await visit(t, write(`<maze-walk id="w">S.G</maze-walk>${early}${SCRIPT}`, ""));
    assert.deepEqual([await rowsOf(page), await page.evaluate(() => w.step)], [MAZE, 2]);
  });
});
