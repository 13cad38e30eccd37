import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { seeded } from "./consumer/random.mjs";
import { assertRefused, mazewalk } from "./installed.mjs";

const { Maze, Network } = mazewalk;
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const { graphs, onGraphs } = readJson(root, "tests", "fixtures", "conventions.json");
const routeOf = (network, start, goal, options) =>
  network.solve(start, "shortest", { goals: [goal], ...options }).paths[0];

describe("conventions on graphs", () => {
  for (const { name, graph, start, options, expect } of onGraphs) {
    test(name, () => {
      const solution = new Network(graphs[graph]).solve(start, "shortest", { ...options, recordOrder: true });
      const actual = { ...solution, ...solution.paths[0] };
      for (const [key, value] of Object.entries(expect)) assert.deepEqual(actual[key] ?? null, value, key);
      assert.deepEqual(JSON.parse(JSON.stringify(solution)), solution);
    });
  }
});

describe("Network", () => {
  test("text, adjacency lists and a list of edges give the same network", () => {
    const text = "a -> c 2\na -> b\nb -> c 0.5\n";
    const forms = [
      { a: { c: 2, b: 1 }, b: { c: 0.5 } },
      [
        ["a", "c", 2],
        ["a", "b"],
        ["b", "c", 0.5],
      ],
      new Network(text),
    ];
    for (const form of [text, ...forms]) {
      const network = new Network(form);
      assert.deepEqual([network.nodes, String(network), network.notes], [["a", "c", "b"], text, []]);
      assert.deepEqual(routeOf(network, "a", "c"), { nodes: ["a", "b", "c"], steps: 2, cost: 1.5 });
      assert.deepEqual(network.distances("b"), Float64Array.of(Number.POSITIVE_INFINITY, 0.5, 0));
    }
  });

  test("a number names the node that its decimal string does", () => {
    const network = new Network([
      [10, 2.5],
      ["2.5", -0],
    ]);
    assert.deepEqual(routeOf(network, "10", "0").nodes, ["10", "2.5", "0"]);
  });

  test("a square of numbers is an adjacency matrix", () => {
    const far = Number.POSITIVE_INFINITY;
    assert.deepEqual(
      [
        ...new Network([
          [0, 7, far],
          [7, 0, 2],
          [far, 2, 0],
        ]).distances("0"),
      ],
      [0, 7, 9],
    );
  });

  test("directed: false adds the way back, and does not double one that is listed", () => {
    for (const graph of [{ a: ["b"] }, { a: ["b"], b: ["a"] }, [["a", "b"]]]) {
      const { paths } = new Network(graph, { directed: false }).solve("b", "all-paths", { goals: ["a"] });
      assert.deepEqual(paths, [{ nodes: ["b", "a"], steps: 1, cost: 1 }]);
    }
  });

  test("decimals tie exactly", () => {
    const network = new Network([
      ["s", "a", 0.1],
      ["a", "g", 0.2],
      ["s", "g", 0.3],
    ]);
    assert.deepEqual(
      network.solve("s", "all-shortest", { goals: ["g"] }).paths.map(({ cost }) => cost),
      [0.3, 0.3],
    );
  });

  test("estimates replace those in the text, and their faults are named", () => {
    const text = "start: S\ngoals: G\nS -> A 1\nA -> G 3\nh(A) = 9";
    assert.deepEqual(new Network(text).checkEstimates(), {
      overestimated: ["A"],
      inconsistent: [["A", "G"]],
    });
    const network = new Network(text, { estimates: { S: 4 } });
    assert.deepEqual(network.checkEstimates(), { overestimated: [], inconsistent: [["S", "A"]] });
    assert.deepEqual([network.start, network.goals], ["S", ["G"]]);
  });

  test("after any edits it agrees with Bellman-Ford, and reads back equal", () => {
    const { below, pick } = seeded("networks");
    const names = ["a", "", "__proto__", "7", "two words", '"', "迷宫", "start"];
    for (let round = 0; round < 100; round++) {
      const [network, costs] = [new Network({ a: [] }), new Map()];
      for (let edits = below(25); edits > 0; edits--) {
        const [from, to, cost] = [pick(names), pick(names), pick([null, 0, 0.25, 1, 3])];
        network.setEdge(from, to, cost);
        costs.set(JSON.stringify([from, to]), cost ?? Number.POSITIVE_INFINITY);
      }
      const best = new Map(names.map((name) => [name, name === "a" ? 0 : Number.POSITIVE_INFINITY]));
      for (const _ of names) {
        for (const [ends, cost] of costs) {
          const [from, to] = JSON.parse(ends);
          best.set(to, Math.min(best.get(to), best.get(from) + cost));
        }
      }
      const copy = new Network(String(network));
      assert.deepEqual([copy.nodes, String(copy)], [network.nodes, String(network)]);
      for (const one of [network, copy])
        assert.deepEqual(
          [...one.distances("a")],
          one.nodes.map((name) => best.get(name)),
        );
    }
  });

  test("a copy is its own, and after dispose every use is refused", () => {
    const network = new Network("a -> b");
    const copy = new Network(network);
    network.setEdge("a", "b", null);
    network.dispose();
    network.dispose();
    for (const use of [
      () => network.nodes,
      () => String(network),
      () => new Network(network),
      () => network.distances("a"),
    ]) {
      assertRefused(use, "disposed");
    }
    assert.equal(routeOf(copy, "a", "b").cost, 1);
  });

  const network = new Network("a -> b 0");
  for (const [fault, call, code, message] of [
    ["a Map", () => new Network(new Map()), "invalid-grid", /not a Map/],
    ["a short edge", () => new Network([["a", "b"], ["c"]]), "invalid-grid", /Edge 1/],
    ["a negative cost", () => new Network([["a", "b", -1]]), "invalid-grid", /cost of edge 0.*not -1/],
    ["half a character", () => new Network({ "\ud800": [] }), "invalid-grid", /valid Unicode/],
    ["a forgotten cost", () => network.setEdge("a", "b"), "invalid-grid", /not undefined/],
    ["an unknown node", () => routeOf(network, "a", "z"), "invalid-cell", /no node "z"/],
    ["no start", () => routeOf(network, null, "b"), "invalid-cell", /start/],
    ["no goal", () => network.solve("a", "shortest"), "invalid-cell", /goal/],
    ["a bare goal", () => network.solve("a", "shortest", { goals: "b" }), "invalid-option", /array of names/],
    [
      "a maze's option",
      () => routeOf(network, "a", "b", { diagonal: "always" }),
      "invalid-option",
      /"diagonal"/,
    ],
    [
      "a NaN estimate",
      () => new Network(network, { estimates: { a: Number.NaN } }),
      "invalid-option",
      /estimates\["a"\]/,
    ],
    ["ties over a free edge", () => network.solve("a", "all-shortest", { goals: ["b"] }), "unsupported", /./],
    ["a convention under auto", () => routeOf(network, "a", "b", { course: "cs188" }), "unsupported", /./],
    [
      "a graph as a maze",
      () => new Maze("{'A': ['B', 'C'], 'B': ['C'], 'C': []}"),
      "invalid-grid",
      /Network/,
    ],
  ]) {
    test(`${fault} is ${code}`, () => assertRefused(call, code, message));
  }

  const folder = join(root, "..", "shared", "data", "graphs");
  test("public graph files give their costs", {
    skip: !existsSync(folder) && "skipped: no ../shared",
  }, () => {
    for (const { file, options, nodes, start, goal, cost, noRoute } of readJson(folder, "expected.json")) {
      const read = new Network(readFileSync(join(folder, file), "utf8"), options);
      assert.deepEqual([read.nodes.length, routeOf(read, start, goal).cost], [nodes, cost], file);
      if (noRoute) assert.equal(routeOf(read, ...noRoute), undefined, file);
    }
  });
});
