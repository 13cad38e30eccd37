import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { seeded } from "./consumer/random.mjs";
import { mazewalk } from "./installed.mjs";

const { solveGraph } = mazewalk;

describe("solveGraph", () => {
  test("edges are directed, and a cycle ends", () => {
    const graph = { a: ["b", "a"], b: ["c"], c: ["a", "leaf"], island: ["a"] };
    assert.deepEqual(solveGraph(graph, "b", "a"), { nodes: ["b", "c", "a"], cost: 2 });
    assert.deepEqual(solveGraph(graph, "leaf", "leaf"), { nodes: ["leaf"], cost: 0 });
    for (const [start, goal] of [
      ["a", "island"],
      ["leaf", "a"],
      ["a", "unheard of"],
      ["unheard of", "a"],
    ]) {
      assert.equal(solveGraph(graph, start, goal), null);
    }
  });

  test("any string names a node", () => {
    const nodes = [
      "__proto__",
      "constructor",
      "",
      "toString",
      "length",
      "0",
      "00",
      "\ud800",
      "\udc00",
      "迷宫",
    ];
    for (const edgesTo of [(next) => [next], (next) => Object.fromEntries([[next, 1]])]) {
      const graph = Object.fromEntries(nodes.slice(1).map((next, at) => [nodes[at], edgesTo(next)]));
      assert.deepEqual(solveGraph(graph, nodes[0], nodes.at(-1)), { nodes, cost: nodes.length - 1 });
    }
    assert.equal(solveGraph({ a: ["__proto__", "valueOf"] }, "a", "toString"), null);
  });

  test("costs agree with Bellman-Ford on random graphs", () => {
    const { below, pick } = seeded("graphs");
    const names = [..."abcdefgh"];
    for (let round = 0; round < 300; round++) {
      const edges = Array.from({ length: below(24) }, () => [pick(names), pick(names)]);
      const graph = Object.fromEntries(names.map((name) => [name, {}]));
      for (const [from, to] of edges) graph[from][to] = (1 + below(20)) / 4;
      const best = Object.fromEntries(
        names.map((name) => [name, name === "a" ? 0 : Number.POSITIVE_INFINITY]),
      );
      for (const _ of names) {
        for (const [from, to] of edges) best[to] = Math.min(best[to], best[from] + graph[from][to]);
      }
      const route = solveGraph(graph, "a", "h");
      assert.equal(route?.cost ?? Number.POSITIVE_INFINITY, best.h);
      if (route)
        assert.equal(
          route.nodes.slice(1).reduce((sum, to, at) => sum + graph[route.nodes[at]][to], 0),
          best.h,
        );
    }
  });
});
