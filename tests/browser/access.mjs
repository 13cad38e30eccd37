// Keyboard, screen reader, axe-core and the two languages.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { buildSync } from "esbuild";
import { root } from "../../scripts/shell.mjs";
import { PHONE, pageTest } from "./site.mjs";

const heard = (tab) => tab.element.locator("[role=status]").textContent();
const focused = (tab) =>
  tab.page.evaluate(() => (document.activeElement.shadowRoot ?? document).activeElement.className);

pageTest(
  "the keyboard alone draws, steps and leaves, and each move is read out",
  { scene: "S....\n.....\n....G" },
  async (tab) => {
    for (let stops = 0; !(await focused(tab)).startsWith("stage"); stops++) {
      assert.ok(stops < 30);
      await tab.keys("Tab");
    }
    await tab.keys("ArrowRight");
    assert.equal(await heard(tab), "(0,1): explored, g = 1, from (0,0).");
    await tab.keys("Shift+ArrowDown", "ArrowRight", "Enter");
    assert.match(await heard(tab), /^\(1,2\): wall\. Reached \(2,4\) in 6 steps/);
    await tab.keys("ArrowRight", "7", "ArrowUp", "g", "ArrowLeft", "s", "ArrowDown", "e", "Control+z");
    assert.deepEqual(await tab.rows(), [".#SG.", ".##7.", "....G"]);

    await tab.keys("Home", ".");
    assert.equal(await heard(tab), "Took (0,2), the only cell waiting, and added (0,3), 1 step out.");
    await tab.keys("?");
    assert.match(await tab.text("dialog"), /Play or pause/);
    await tab.keys("Escape", "p");
    assert.equal(await tab.get("paused"), false);
    await tab.keys("Tab");
    assert.doesNotMatch(await focused(tab), /stage/);
  },
);

const STATES = {
  "the first screen": () => {},
  "a comparison, mid-search": async (tab) => {
    await tab.menu("Examples", "The swamp");
    await tab.set("step", 9);
    await tab.page.getByText("More settings").click();
  },
  "the Generate menu": (tab) => tab.menu("Generate"),
  "the Embed dialog": (tab) => tab.menu("Share", "Embed"),
  "the Open dialog": async (tab) => {
    await tab.keys("Escape");
    if (await tab.page.locator("nav > .more").isVisible()) await tab.openDrawer();
    await tab.press("Open…");
    await tab.page.getByLabel("The maze or graph as text").fill("0 1 0\n0 0 0");
  },
  "an exercise": async (tab) => {
    await tab.keys("Escape");
    await tab.menu("Practise", "Check your program");
  },
  "a worksheet": async (tab) => {
    await tab.menu("Practise", "Worksheet");
    await tab.page.locator(".sheet").first().waitFor();
  },
};

for (const [name, options] of Object.entries({
  light: {},
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
})) {
  pageTest(`axe-core finds nothing: ${name}`, options, async (tab) => {
    await tab.page.evaluate(axe.source);
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(tab);
      await tab.frames();
      const { violations } = await tab.page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${state}: ${id} at ${nodes.map((node) => node.html)}`),
        [],
      );
    }
  });
}

pageTest("the language follows the browser until the reader chooses", { locale: "zh-CN" }, async (tab) => {
  assert.equal(await tab.sentence(), "能到达 2 个出口。最先到的是 (3,7)，需要 9 步。");
  await tab.press("English");
  assert.match(await tab.sentence(), /^Reached 2 exits/);
  await tab.page.reload();
  assert.match(await tab.sentence(), /^Reached 2 exits/);
});

pageTest("the theme follows the system until the reader chooses", { colorScheme: "dark" }, async (tab) => {
  const dark = await tab.picture();
  await tab.press("Switch between light and dark");
  await tab.element.locator(".frame:not(.dark)").waitFor();
  assert.notEqual(await tab.picture(), dark);
});

async function messages(folder, language) {
  const entryPoints = [join(root, "www", folder, "messages", `${language}.ts`)];
  const [{ text }] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
  return (await import(`data:text/javascript,${encodeURIComponent(text)}`))[language];
}

const names = (tree, path = "") =>
  typeof tree === "object"
    ? Object.entries(tree).flatMap(([key, value]) => names(value, `${path}.${key}`))
    : [`${path} ${typeof tree}`];

test("Chinese has every message that English has", async () => {
  for (const folder of ["element", "page"]) {
    assert.deepEqual(names(await messages(folder, "zh")).sort(), names(await messages(folder, "en")).sort());
  }
});
