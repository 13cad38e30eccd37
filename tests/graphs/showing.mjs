import assert from "node:assert/strict";
import { COLORS, linkOf, pageTest } from "../browser/site.mjs";
import { center, fillOf, nodeRect, ROMANIA, showNotes } from "./graph-tab.mjs";

const BY_ASTAR = `algorithm: astar\n${ROMANIA}`;
const BEST_ROUTE = ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"];

pageTest("A* on Romania goes as in Russell and Norvig", { url: linkOf(BY_ASTAR) }, async (tab) => {
  assert.deepEqual((await tab.get("graphSolution")).paths, [{ nodes: BEST_ROUTE, steps: 4, cost: 418 }]);
  assert.equal(await tab.sentence(), "Reached Bucharest in 4 steps, cost 418, after expanding 6 nodes.");
  assert.equal(await tab.text(".paths .place"), BEST_ROUTE.join("–"));
  assert.equal(await tab.text(".estimates"), "The estimates are admissible and consistent.");

  await tab.set("step", 1);
  assert.equal(
    await tab.sentence(),
    "Took Arad, the only node waiting, and added Zerind, Sibiu and Timisoara.",
  );
  assert.deepEqual(await tab.texts(".frontier .place"), ["Sibiu", "Timisoara", "Zerind"]);
  assert.deepEqual(await tab.texts(".frontier .row .value:last-child"), ["f 393", "f 447", "f 449"]);
  const waiting = await fillOf(tab, "Sibiu");
  assert.equal(await fillOf(tab, "Fagaras"), COLORS.floor);
  await tab.set("step", 2);
  assert.equal(await fillOf(tab, "Fagaras"), waiting);
  assert.equal(new Set([waiting, COLORS.floor, await fillOf(tab, "Sibiu")]).size, 3);
});

pageTest("no step or setting speaks of cells, in either language", { scene: BY_ASTAR }, async (tab) => {
  await tab.element.getByText("More settings").click();
  assert.doesNotMatch(
    await tab.text(".settings"),
    /Diagonals|Move cost|Heuristic|border|close as possible|Jump/,
  );
  const searches = [
    "algorithm: astar",
    "algorithm: dfs",
    "bidirectional: true",
    "mode: all-paths",
    "mode: all-shortest",
  ];
  for (const keys of [...searches, "algorithm: ida-star", "algorithm: iddfs", "course: cs188"]) {
    for (const lang of ["en", "zh"]) {
      await tab.set("lang", lang);
      await tab.set("value", `${keys}\nS -- A\nS -- B 2\nA -- B\nB -- G\nA -- D`);
      const said = await tab.ask(async (element) => {
        const texts = [];
        for (let step = 0; step <= element.stepCount; step++) {
          element.step = step;
          await new Promise((resolve) => setTimeout(resolve));
          texts.push(element.shadowRoot.querySelector(".layout").textContent);
        }
        return texts;
      });
      assert.ok(said.length > 2);
      assert.equal(/.*(\bcells?\b|格子).*/.exec(said.join())?.[0], undefined, `${keys} in ${lang}`);
    }
  }
});

pageTest("a node and its row light each other", { scene: `step: 1\n${BY_ASTAR}` }, async (tab) => {
  await tab.page.mouse.move(...(await center(tab, "Timisoara")));
  await tab.frames();
  assert.deepEqual(await tab.texts(".frontier .row.lit .place"), ["Timisoara"]);
  await tab.page.mouse.move(0, 0);
  const plain = await tab.picture();
  await tab.element.locator(".frontier .row", { hasText: "Zerind" }).hover();
  assert.notEqual(await tab.picture(), plain);
});

pageTest("a graph has its own solution and event, and a maze its own", { scene: "S.G" }, async (tab) => {
  assert.equal(await tab.get("graphSolution"), null);
  const heard = await tab.record("solve", "graphsolve", "error");
  await tab.set("value", "graph = {'A': {'B': 0.1, 'C': 0.4}, 'B': {'C': 0.025}}\nalgorithm: dijkstra");
  await tab.frames();
  assert.equal(await tab.get("solution"), null);
  const [[type, detail], ...others] = await heard();
  assert.deepEqual(
    [type, detail.paths, others],
    ["graphsolve", [{ nodes: ["A", "B", "C"], steps: 2, cost: 0.125 }], []],
  );
  assert.match(await tab.sentence(), /cost 0\.125/);
  const codeOf = (use) =>
    tab.ask((element, use) => {
      try {
        return element[use[0]](use[1]);
      } catch ({ code }) {
        return code;
      }
    }, use);
  assert.deepEqual(
    [await codeOf(["nodeRect", "Z"]), await codeOf(["cellRect", [0, 0]])],
    ["invalid-cell", "unsupported"],
  );
});

pageTest("the node and the edge at fault are named", {}, async (tab) => {
  const graph = "S -> A 1\nS -> B 1\nA -> C 1\nB -> C 2\nC -> G 3\n";
  await tab.set("value", `${graph}h(S) = 2\nh(A) = 4\nh(B) = 1\nh(C) = 1`);
  assert.equal(
    await tab.text(".estimates"),
    "Admissible, but not consistent: from A to C, h falls from 4 to 1 along an edge that costs 1.",
  );
  await tab.set("lang", "zh");
  await tab.set("value", `${graph}h(B) = 6`);
  assert.match(await tab.text(".estimates"), /^不可采纳： ?h\(B\) = 6，而从那里出发的真实代价是 5。/);
});

pageTest(
  "searches are compared side by side",
  { scene: `compare: astar greedy\n${ROMANIA}` },
  async (tab) => {
    assert.deepEqual(await tab.texts(".comparison tbody td:last-child"), ["418", "450"]);
    const first = await nodeRect(tab, "Arad");
    await tab.element.locator(".comparison button", { hasText: "Greedy" }).click();
    assert.notDeepEqual(await nodeRect(tab, "Arad"), first);
    assert.match(await tab.sentence(), /cost 450.*The cheapest path costs 418/);
  },
);

pageTest("a graph too large to draw says so, and is solved", {}, async (tab) => {
  await tab.set("value", Array.from({ length: 400 }, (_, at) => `hub -> n${at}`).join("\n"));
  assert.match(await tab.text(".undrawn"), /401 nodes and 400 edges is not drawn: the limit is 300/);
  assert.match(await tab.sentence(), /The path is hub–n399\.$/);
  await tab.set("value", "A -> B");
  assert.equal(await fillOf(tab, "A"), "#1b2330");
});

pageTest("a fence holds a graph, whose names stay text", {}, async (tab) => {
  const name = "<img src=x onerror='throw 1'>&";
  const scene = `panels: all\nS -> ${JSON.stringify(name)}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  await showNotes(tab, `<pre><code class="language-maze">${scene}</code></pre>`);
  assert.equal(await tab.sentence(), `Reached ${name} in 1 step, after expanding 2 nodes.`);
  const found = await tab.ask((element) => {
    const figure = new DOMParser().parseFromString(element.toSVG(), "image/svg+xml");
    const texts = [...figure.querySelectorAll("text")].map((text) => text.textContent);
    return [figure.querySelector("img, parsererror"), element.shadowRoot.querySelector("img"), texts];
  });
  assert.deepEqual(found.slice(0, 2), [null, null]);
  assert.ok(found[2].some((text) => text.startsWith("<img src=x")));
});
