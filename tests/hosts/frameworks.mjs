// The element in React, Preact and Vue, each of which sets attributes and properties in its own way and order.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/shell.mjs";
import { folder, MAZE, SCRIPT, visit, write } from "./notes.mjs";

/** Each defines `show(box, props, text)`, which mounts or updates one element at once. */
const FRAMEWORKS = {
  React: `import { createElement } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    window.show = (box, props, text) =>
      flushSync(() => (box.root ??= createRoot(box)).render(createElement("maze-walk", props, text)));`,
  Preact: `import { h, render } from "preact";
    window.show = (box, props, text) => render(h("maze-walk", props, text), box);`,
  Vue: `import { h, render } from "vue";
    window.show = (box, props, text) => render(h("maze-walk", props, text), box);`,
};

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** Shows each `[pairs, text]` in turn in one element, and says what became of it. */
async function outcome(renders) {
  const box = document.body.appendChild(document.createElement("div"));
  let errors = 0;
  box.addEventListener("error", () => errors++, { capture: true });
  for (const [pairs, text] of renders) {
    show(box, Object.fromEntries(pairs), text);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const { value, step, shadowRoot } = box.firstChild;
  const panels = [...shadowRoot.querySelectorAll(".panel")].map(({ classList }) => classList[1]).join();
  box.remove();
  return { scene: value.replace(/^(version|step):.*\n/gm, "").trim(), step, panels, errors };
}

const SETTINGS = Object.entries({ algorithm: "dfs", panels: "code" });
const expected = (step) => ({ scene: `algorithm: dfs\n${MAZE}`, step, panels: "code", errors: 0 });
/** The search takes the seven cells of the one route. */
const STEPS = [
  [3, 3],
  ["3", 3],
  ["end", 7],
];

for (const [name, contents] of Object.entries(FRAMEWORKS)) {
  const script = `<script src="${name}.js"></script>`;
  await build({
    stdin: { contents, resolveDir: root },
    outfile: join(folder, `${name}.js`),
    bundle: true,
    minify: true,
  });

  describe(`in ${name}`, () => {
    test("any order of attributes, step and value gives one result, at first and on an update", async (t) => {
      const page = await visit(t, write("", SCRIPT + script));
      const before = [Object.entries({ algorithm: "astar", panels: "paths", step: 1, value: "S.G" })];
      for (const [step, shown] of STEPS) {
        const cases = [
          ...orders([...SETTINGS, ["step", step], ["value", MAZE]]).flatMap((pairs) => [
            [[pairs]],
            [before, [pairs]],
          ]),
          ...orders([...SETTINGS, ["step", step]]).map((pairs) => [[pairs, MAZE]]),
        ];
        const results = await page.evaluate(`Promise.all(${JSON.stringify(cases)}.map(${outcome}))`);
        for (const [at, result] of results.entries())
          assert.deepEqual(result, expected(shown), JSON.stringify(cases[at]));
      }
    });

    test("attributes outlast a new value and a new render, and a step can be taken away", async (t) => {
      const page = await visit(t, write("", SCRIPT + script));
      const given = (value, ...more) => [[...SETTINGS, ["value", value], ...more]];
      const repeated = [given(MAZE, ["step", 3]), given(MAZE, ["step", 3], ["id", "other"])];
      assert.deepEqual(await page.evaluate(outcome, repeated), expected(3));
      const renewed = [given("S.G", ["step", "3"]), given(MAZE, ["step", "3"])];
      assert.deepEqual(await page.evaluate(outcome, renewed), expected(3));
      assert.deepEqual(await page.evaluate(outcome, [given(MAZE, ["step", "3"]), given(MAZE)]), expected(7));
    });

    test("the element may be defined after it is rendered", async (t) => {
      const props = JSON.stringify({ value: MAZE, step: 3, algorithm: "dfs" });
      const body = `<div id="box"></div><script>show(box, ${props})</script>${SCRIPT}`;
      const page = await visit(t, write(body, script));
      const state = await page.locator("maze-walk").evaluate(({ value, step }) => [value, step]);
      assert.deepEqual(state, [`version: 1\nalgorithm: dfs\nstep: 3\n${MAZE}\n`, 3]);
    });
  });
}
