// The snippets that Share → Embed writes.
import assert from "node:assert/strict";
import { FIRST_SCENE, HOSTILE, pageTest } from "./site.mjs";

pageTest(
  "each snippet for embedding works as pasted, and a label stays text",
  { scene: HOSTILE },
  async (tab) => {
    const scene = await tab.get("value");
    await tab.menu("Share", "Embed");
    const snippet = (name) => tab.page.locator(`textarea[name=${name}]`).inputValue();
    const [element, fence, iframe] = [
      await snippet("element"),
      await snippet("fence"),
      await snippet("iframe"),
    ];
    assert.match(await tab.page.locator("body > dialog").innerText(), /points at your own computer/);
    assert.equal(fence, `\`\`\`maze\n${scene}\`\`\``);
    await tab.page.evaluate(
      (html) => document.body.insertAdjacentHTML("beforeend", `<div id="notes">${html}</div>`),
      element + iframe,
    );
    for (const embedded of [
      tab.page.locator("#notes maze-walk"),
      tab.page.frameLocator("iframe").locator("maze-walk"),
    ]) {
      assert.equal(await embedded.evaluate(({ value }) => value), scene);
    }
  },
);

pageTest(
  "a snippet too long to show still copies whole",
  { scene: `SG${".".repeat(100_000)}` },
  async (tab) => {
    await tab.menu("Share", "Embed");
    assert.equal(await tab.page.locator("textarea[name=fence]").inputValue(), "");
    await tab.page.getByRole("button", { name: "Copy", exact: true }).nth(1).click();
    await tab.page.getByRole("button", { name: "Copied" }).waitFor();
    assert.ok((await tab.clipboard()) === `\`\`\`maze\n${await tab.get("value")}\`\`\``);
  },
);

async function snippets(tab, choice) {
  await tab.menu("Share", "Embed");
  await tab.choose("Show", choice);
  await tab.frames();
  const read = (name) => tab.page.locator(`textarea[name=${name}]`).inputValue();
  const all = { fence: await read("fence"), iframe: await read("iframe") };
  await tab.keys("Escape");
  return all;
}

pageTest("the choice of panels replaces the scene's own", { scene: "panels: paths\nS.G" }, async (tab) => {
  assert.equal((await snippets(tab, "the board alone")).fence, "```maze\nversion: 1\nS.G\n```");
  assert.equal((await snippets(tab, "every panel")).fence, "```maze\nversion: 1\npanels: all\nS.G\n```");
});

const SCENES = {
  "the first maze": FIRST_SCENE,
  "a comparison with a label": `label: Four ways\ncompare: bfs dfs astar greedy\nS${".......\n.".repeat(7)}......G`,
  "a tall search from both ends": `bidirectional: true\nS${"....\n.".repeat(30)}...G`,
  "an exercise": "exercise: check\nS..\n.#.\n..G",
};

for (const [name, scene] of Object.entries(SCENES)) {
  // The window is short, which must not make the frame so.
  const options = { scene, viewport: { width: 1280, height: 500 } };
  pageTest(`an iframe of ${name} shows all its panels in a 700 px column`, options, async (tab, open) => {
    const host = await open(new URL("embed.html", tab.page.url()).href);
    for (const choice of ["the board alone", "the frontier and the code too", "every panel"]) {
      const { iframe } = await snippets(tab, choice);
      await host.page.setContent(`<div style="width: 700px">${iframe}</div>`);
      const widget = host.page.frameLocator("iframe").locator("maze-walk");
      await widget.locator(".sentence").waitFor();
      const measure = async (element, step) => {
        element.step = step;
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const side = element.shadowRoot.querySelector(".side");
        return {
          hidden:
            document.documentElement.scrollHeight -
            innerHeight +
            (side ? side.scrollHeight - side.clientHeight : 0),
          isLegible: element.cellRect([0, 0]).width >= 14,
        };
      };
      for (const step of [0, 5, 1000])
        assert.deepEqual(
          { choice, ...(await widget.evaluate(measure, step)) },
          { choice, hidden: 0, isLegible: true },
        );
    }
  });
}
