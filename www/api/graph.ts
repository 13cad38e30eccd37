import { solveGraph as solveInWasm } from "#wasm";
import { guard } from "./guard.ts";
import type { Graph } from "./types.ts";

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
  return guard(() => solveInWasm(graph, start, goal));
}
