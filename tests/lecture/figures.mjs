// What a cell shows, and what an exported figure carries.
import assert from "node:assert/strict";
import { pageTest } from "../browser/site.mjs";
import { GRAPH } from "./scenes.mjs";

/** The texts of the figure, drawn with these options. `selector` narrows them down. */
const texts = (tab, selector = "text", options = undefined) =>
  tab.ask(
    (element, [selector, options]) => {
      const svg = new DOMParser().parseFromString(element.toSVG(options), "image/svg+xml");
      return [...svg.querySelectorAll(selector)].map((text) => text.textContent);
    },
    [selector, options],
  );
const IN_CELLS = "svg svg g[font-weight='600'] text";

pageTest("a cell shows what was chosen", { scene: "algorithm: astar\nstep: 3\nS5..G" }, async (tab) => {
  await tab.element.getByText("More settings").click();
  for (const [choice, numbers] of [
    ["nothing", ""],
    ["distance", "1 2 3"],
    ["order of visit", "2 3"],
    ["g, the cost so far", "5 6 7"],
    ["h, the estimate", "3 2 1"],
    ["f = g + h", "8 8 8"],
    ["arrows", ""],
  ]) {
    await tab.choose("Show", choice);
    assert.equal((await texts(tab, IN_CELLS)).join(" "), numbers, choice);
    assert.equal(await tab.get("step"), 3);
  }
  assert.match(await tab.get("value"), /^version: 2\n.*cell-labels: arrows\n/s);
});

pageTest("so does a node", { scene: `algorithm: astar\ncell-labels: order\n${GRAPH}` }, async (tab) => {
  const marks = async () => (await texts(tab)).filter((text) => /^(#|[gf]=)/.test(text)).sort();
  assert.deepEqual(await marks(), ["#1", "#2", "#3", "#4"]);
  await tab.element.getByText("More settings").click();
  await tab.choose("Show", "g, the cost so far");
  assert.deepEqual(await marks(), ["g=0", "g=1", "g=2", "g=5"]);
  await tab.choose("Show", "nothing");
  assert.deepEqual(await marks(), []);
});

pageTest("a generated maze has thin walls, and numbers only on its frontier", {}, async (tab) => {
  await tab.menu("Generate");
  await tab.page.locator(".generator .primary").click();
  await tab.page.waitForFunction(() =>
    document.querySelector("maze-walk").value.includes("wall-style: thin"),
  );
  await tab.set("step", 60);
  assert.equal(`(${(await texts(tab, IN_CELLS)).length})`, await tab.text(".frontier .tally"));
});

pageTest(
  "a figure carries its legend and caption when asked, and only then",
  { scene: "label: A <b> & a wall\nS#G\n..." },
  async (tab) => {
    const words = async (options) => (await texts(tab, "text", options)).filter((text) => text.length > 2);
    assert.deepEqual(await words(), []);
    assert.deepEqual(await words({ legend: true }), [
      "Start",
      "Goal",
      "Wall",
      "Frontier",
      "Explored",
      "Path",
    ]);
    assert.deepEqual(await words({ caption: true }), ["A <b> & a wall"]);
    const long = "One word after another. ".repeat(9).trim();
    const lines = await words({ caption: long });
    assert.ok(lines.length > 1);
    assert.equal(lines.join(" "), long);

    const save = (kind) => tab.download(() => tab.menu("Share", kind));
    const heights = async () => [(await save("PNG")).readUInt32BE(20), (await save("GIF")).readUInt16LE(8)];
    assert.match(String(await save("SVG")), />Frontier<.*>A &#60;b&#62; &#38; a wall</s);
    const annotated = await heights();
    await tab.menu("Share");
    await tab.page.getByLabel("With legend and caption").uncheck();
    await tab.keys("Escape");
    for (const [at, bare] of (await heights()).entries()) assert.ok(bare < annotated[at]);
  },
);

pageTest(
  "in a figure, the frontier and each path differ by more than colour",
  { scene: "mode: all-exits\nG.S.G\n..G..\n....." },
  async (tab) => {
    const patterns = () => tab.ask((element) => element.toSVG().match(/stroke-dasharray="[^"]*"/g) ?? []);
    // The frontier's rim, and the second and third paths.
    assert.equal(new Set(await patterns()).size, 3);
  },
);

pageTest(
  "a field and an any-angle route are shown when asked for",
  { scene: "S....\n.....\n.....\n....G" },
  async (tab) => {
    const figure = () => tab.ask((element) => element.toSVG());
    await tab.element.getByText("More settings").click();
    await tab.choose("Show", "nothing");
    const bare = await figure();
    await tab.choose("Show", "the way to the goal (a field)");
    assert.ok((await figure()).length > bare.length);
    await tab.ask((element) => element.setAttribute("any-angle", ""));
    assert.ok((await texts(tab, "text", { legend: true })).includes("Any angle, length 5"));
    assert.match(await tab.get("value"), /^version: 2\n.*cell-labels: field\nany-angle: true\n/s);
  },
);
