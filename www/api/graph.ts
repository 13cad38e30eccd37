import { findRoute } from "#wasm";
import { isRecord, refuse, show } from "./check.ts";
import { MazeError } from "./error.ts";
import { guard } from "./guard.ts";
import type { Graph } from "./types.ts";

const MAX_NODES = 1_000_000;

/**
 * A cheapest route, by BFS or Dijkstra as the costs require; null when `goal` cannot be reached.
 *
 * @example
 * solveGraph({ a: { b: 1, c: 5 }, b: { c: 2 } }, "a", "c"); // { nodes: ["a", "b", "c"], cost: 3 }
 */
export function solveGraph(
  graph: Graph,
  start: string,
  goal: string,
): { nodes: string[]; cost: number } | null {
  return guard(() => {
    if (typeof start !== "string") refuse("invalid-cell", "The start", "a node's name", start);
    if (typeof goal !== "string") refuse("invalid-cell", "The goal", "a node's name", goal);
    const { numbers, degrees, targets, costs } = readGraph(graph);
    const [from, to] = [numbers.get(start), numbers.get(goal)];
    if (from === undefined || to === undefined) return start === goal ? { nodes: [start], cost: 0 } : null;
    const route = Array.from(findRoute(degrees, targets, costs, from, to));
    const cost = route.pop();
    const names = [...numbers.keys()];
    return cost === undefined ? null : { nodes: route.map((node) => names[node] as string), cost };
  });
}

function checkNodeCount(count: number): void {
  if (count > MAX_NODES) throw new MazeError("too-large", "The graph is past the limit of 1,000,000 nodes.");
}

/** Numbers the nodes, those with an entry first, and lists their edges in that order. */
function readGraph(graph: unknown) {
  if (!isRecord(graph)) refuse("invalid-grid", "The graph", "an object of adjacency lists", graph);
  const sources = Object.keys(graph);
  checkNodeCount(sources.length);
  const numbers = new Map(sources.map((name, number) => [name, number]));
  const targets: number[] = [];
  const costs: number[] = [];

  function addEdge(source: string, target: unknown, cost: unknown): void {
    if (typeof target !== "string")
      refuse("invalid-grid", `A neighbour of ${show(source)}`, "a string", target);
    if (typeof cost !== "number" || !Number.isFinite(cost) || cost <= 0) {
      refuse("invalid-grid", `The cost from ${show(source)} to ${show(target)}`, "positive and finite", cost);
    }
    if (!numbers.has(target)) checkNodeCount(numbers.set(target, numbers.size).size);
    targets.push(numbers.get(target) as number);
    costs.push(cost);
  }

  const counts = sources.map((source) => {
    const edges = graph[source];
    const before = targets.length;
    if (Array.isArray(edges)) for (const target of edges) addEdge(source, target, 1);
    else if (isRecord(edges)) for (const target of Object.keys(edges)) addEdge(source, target, edges[target]);
    else
      refuse(
        "invalid-grid",
        `The entry for ${show(source)}`,
        "an array of names or an object of costs",
        edges,
      );
    return targets.length - before;
  });
  const degrees = new Uint32Array(numbers.size);
  degrees.set(counts);
  return { numbers, degrees, targets: new Uint32Array(targets), costs: new Float64Array(costs) };
}
