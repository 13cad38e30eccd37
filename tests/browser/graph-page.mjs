// Graphs on the page: opening, the gallery, generating, keeping and sharing.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { FIRST_SCENE, PHONE, pageTest } from "./site.mjs";

const TRIANGLE = "algorithm: dijkstra\nstart: S\ngoals: G\nS -> A 1\nA -> G 2\nS -> G 9";

const route = async (tab) =>
  (await tab.get("graphSolution")).paths.map(({ nodes, cost }) => `${nodes.join(" ")} = ${cost}`);
const notes = async (tab) => (await tab.page.locator("dialog .notes li").allInnerTexts()).join(" ");

async function paste(tab, text) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.keys("Control+v");
  await tab.page.locator("dialog :is(maze-walk, .problem, .question)").first().waitFor();
}

async function type(tab, label, text) {
  await tab.page.getByLabel(label).fill(text);
  await tab.keys("Enter");
}

pageTest("a pasted dict opens as a graph, and what was assumed can be corrected", {}, async (tab) => {
  await paste(tab, "graph = {'A': {'B': 2, 'C': 7}, 'B': {'C': 3}, 'C': {'Far End': 1}}");
  assert.match(await notes(tab), /start.*"A".*goal.*"Far End"/);
  await type(tab, "The start, by name", "Nowhere");
  assert.match(await tab.page.locator("dialog .refused").innerText(), /Nowhere/);
  await type(tab, "The start, by name", "Far End");
  await tab.press("Both ways");
  await tab.press("Place the goal on the preview");
  const { x, y, width, height } = await tab.page
    .locator("dialog maze-walk")
    .evaluate((figure) => figure.nodeRect("A").toJSON());
  await tab.page.mouse.click(x + width / 2, y + height / 2);
  assert.equal(await notes(tab), "");
  assert.equal(await tab.get("value"), FIRST_SCENE);
  await tab.press("Use this graph");
  assert.deepEqual(await route(tab), ["Far End C B A = 6"]);
  await tab.press("Undo");
  assert.equal(await tab.get("value"), FIRST_SCENE);
});

pageTest("a square of numbers can be read as either", {}, async (tab) => {
  const chosen = () =>
    tab.page.getByRole("group", { name: "Read as" }).locator("[aria-pressed=true]").innerText();
  await paste(tab, "0 1 1 0\n0 0 1 0\n0 0 0 1\n0 0 0 0");
  assert.equal(await chosen(), "A maze");
  await tab.press("A graph");
  await tab.press("Use this graph");
  assert.deepEqual(await route(tab), ["0 2 3 = 2"]);
  await paste(tab, "0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0");
  assert.equal(await chosen(), "A graph");
});

pageTest(
  "a slip in a graph is given its line, and a name stays text",
  { ...PHONE, locale: "zh-CN" },
  async (tab) => {
    await paste(tab, "S -> A 1\nA -> G -4");
    assert.match(await tab.page.locator("dialog .problem").innerText(), /第 2 行/);
    await tab.page
      .locator("dialog.importing > * > textarea")
      .fill("{'<img src=x onerror=\"throw 1\">': ['B']}");
    await tab.page.getByRole("button", { name: "双向" }).waitFor();
    assert.equal(await tab.page.locator("dialog img").count(), 0);
    const dialog = tab.page.locator("dialog.importing");
    assert.ok(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  },
);

const samples = join(root, "..", "shared", "data", "graphs");
const SAMPLES = "each public sample opens as a graph, at its known cost";
if (!existsSync(samples)) test(SAMPLES, { skip: `${samples} is absent` });
else {
  pageTest(SAMPLES, {}, async (tab) => {
    for (const { file, nodes, start, goal, cost, options } of JSON.parse(
      readFileSync(join(samples, "expected.json")),
    )) {
      await tab.press("Open…");
      await tab.page.locator("dialog [type=file]").setInputFiles(join(samples, file));
      await tab.page.getByText(`${nodes} nodes and`).waitFor();
      if (options?.directed === false) await tab.press("Both ways");
      await type(tab, "The start, by name", start);
      await type(tab, "The goals, by name", goal);
      await tab.press("Use this graph");
      assert.equal((await tab.get("graphSolution")).paths[0].cost, cost, file);
    }
  });
}

pageTest("each graph in the gallery makes the point that its caption claims", {}, async (tab) => {
  const solve = (options) =>
    tab.ask(({ value }, options) => {
      const network = new mazewalk.Network(value);
      const { paths, order } = network.solve(null, "shortest", { recordOrder: true, ...options });
      return { ...paths[0], order, size: network.nodes.length, ...network.checkEstimates() };
    }, options);
  const shown = async () => {
    const { paths, stats } = await tab.get("graphSolution");
    return { ...paths[0], ...stats };
  };
  /** What the caption's numbers should be, in its order. */
  const claims = {
    Romania: async () => {
      const { overestimated, inconsistent, size, cost } = await solve();
      assert.deepEqual([overestimated, inconsistent, (await shown()).cost], [[], [], cost]);
      return [cost, (await shown()).expanded, size];
    },
    "Few edges or few coins": async () => {
      const [few, cheap] = [await shown(), await solve({ algorithm: "dijkstra" })];
      return [few.steps, few.cost, cheap.steps, cheap.cost];
    },
    "Second thoughts": async () => {
      const prices = new Set();
      for (let step = 1; step < (await tab.get("stepCount")); step++) {
        await tab.set("step", step);
        prices.add((await tab.texts(".frontier .row")).find((row) => / G /.test(row)).match(/\d+$/)[0]);
      }
      return [...prices].map(Number);
    },
    "Stopping too soon": async () => [(await shown()).cost, (await solve()).cost],
    Diamonds: async () => [(await shown()).expanded, (await solve({ algorithm: "bfs" })).order.length],
    "Deeper by degrees": async () => [(await shown()).steps, (await solve({ algorithm: "iddfs" })).steps],
    "Too high": async () => {
      assert.deepEqual((await solve()).overestimated, ["A"]);
      return [(await shown()).cost, (await solve()).cost];
    },
    "A sudden drop": async () => {
      const { overestimated, inconsistent } = await solve();
      assert.deepEqual([overestimated, inconsistent], [[], [["A", "C"]]]);
      return [(await shown()).cost, (await solve({ algorithm: "astar", repeats: "reopen" })).cost];
    },
  };
  const numbersIn = (caption) => caption.match(/\d+/g).map(Number);
  const captions = () => tab.page.locator(".graphs .menu-items > button small").allTextContents();
  const english = await captions();
  assert.equal(english.length, Object.keys(claims).length);
  for (const [title, numbers] of Object.entries(claims)) {
    await tab.menu("Graphs", title);
    assert.deepEqual(numbersIn(await tab.text("figcaption")), await numbers(), title);
  }
  assert.match(english[0], /Russell and Norvig/);
  await tab.press("中文");
  assert.deepEqual((await captions()).map(numbersIn), english.map(numbersIn));
});

pageTest("a new graph is empty, and a click adds a node", {}, async (tab) => {
  await tab.menu("Graphs", "New empty graph");
  const nodes = () => tab.ask(({ value }) => new mazewalk.Network(value).nodes.length);
  assert.equal(await nodes(), 0);
  await tab.element.locator(".stage").click();
  assert.equal(await nodes(), 1);
  await tab.page.reload();
  assert.equal(await nodes(), 1);
});

pageTest(
  "on a graph, Generate offers another, and can still make a maze",
  { scene: TRIANGLE },
  async (tab) => {
    await tab.menu("Generate");
    await tab.page.getByLabel("Nodes", { exact: true }).fill("15");
    assert.ok(await tab.page.locator(".generator [name=rows]").isHidden());
    await tab.page.locator(".generator .primary").click();
    assert.equal(await tab.ask(({ value }) => new mazewalk.Network(value).nodes.length), 15);
    assert.equal(await tab.text("figcaption"), "Road map, seed 1");
    assert.equal((await tab.get("graphSolution")).algorithm, "dijkstra");
    await tab.page.getByLabel("Kind").selectOption("Prim");
    await tab.page.locator(".generator .primary").click();
    assert.equal((await tab.lengths()).length, 1);
  },
);

pageTest("a graph is linked to, embedded, saved and exported", { scene: TRIANGLE }, async (tab, open) => {
  const scene = await tab.get("value");
  await tab.menu("Share", "Copy a link");
  assert.equal(await (await open(await tab.clipboard())).get("value"), scene);
  await tab.page.bringToFront();

  const save = (name) => tab.download(() => tab.menu("Share", name));
  assert.equal(String(await save("Save as a file")), scene);
  assert.match(String(await save("SVG")), />A<\/text>/);
  assert.equal(String((await save("PNG")).subarray(1, 4)), "PNG");
  assert.equal(String((await save("Animated GIF")).subarray(0, 3)), "GIF");
  await tab.menu("Share", "CSV");
  await tab.page.waitForFunction(async () => (await navigator.clipboard.readText()).startsWith("from"));
  assert.equal(await tab.clipboard(), "from,to,cost\nS,A,1\nS,G,9\nA,G,2\n");

  await tab.menu("Share", "Embed");
  const [element, frame] = await Promise.all(
    ["element", "iframe"].map((name) => tab.page.locator(`textarea[name=${name}]`).inputValue()),
  );
  const cost = (figure) => figure.graphSolution.paths[0].cost;
  const framed = await open(/src="(.*?)"/.exec(frame)[1]);
  assert.equal(await framed.page.locator("maze-walk").evaluate(cost), 3);
  await framed.page
    .locator("body")
    .evaluate((body, markup) => body.insertAdjacentHTML("beforeend", markup), element);
  await framed.frames();
  assert.equal(await framed.page.locator("maze-walk").last().evaluate(cost), 3);
});
