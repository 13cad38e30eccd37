import { NetworkHandle } from "#wasm";
import { MazeError } from "./error.ts";
import { guard } from "./guard.ts";
import type { Conventions, Graph, Mode, SolveOptions } from "./types.ts";

/**
 * A graph, which is never modified:
 * - text, in any form that people keep graphs in, or in our own:
 *
 *       start: S
 *       goals: G
 *       S -> A 1.5                  one way; the cost is 1 when left out
 *       A -- "Rimnicu Vilcea" 2     both ways; quote a name that has spaces, as JSON does
 *       h(A) = 3                    the estimate; 0 when left out
 *       at(A) = 120, 40             where to draw it, y downward; laid out for you when left out
 *       Z                           a node with no edges
 *
 * - an object of adjacency lists
 * - a list of edges
 * - a {@link Network}
 *
 * A node's successors are in the order their edges were given. Parallel edges and loops are kept. Any string of
 * valid Unicode is a name, and a number means its decimal string.
 */
export type NetworkInput =
  | string
  | Graph
  | readonly (readonly [from: string | number, to: string | number, cost?: number])[]
  | Network;

/** How to search a {@link Network}. The options that a maze has too mean the same. */
export interface NetworkOptions extends Conventions, Pick<SolveOptions, "tieBreak"> {
  /** Default: the network's own. */
  goals?: readonly string[] | undefined;
  /** "auto", the default, is optimal whatever the estimates are. */
  algorithm?: Exclude<SolveOptions["algorithm"], "jps"> | undefined;
  /** Default "listed". "name" puts whole numbers first, by value, and then the rest by code point. */
  neighborOrder?: "listed" | "name" | undefined;
  heuristicWeight?: number | undefined;
  bidirectional?: boolean | undefined;
  maxPaths?: number | undefined;
  recordOrder?: boolean | undefined;
}

/** As `Solution`. Under astar, `optimal` is decided from the estimates themselves and from `repeats`. */
export interface NetworkSolution {
  paths: { nodes: string[]; steps: number; cost: number }[];
  truncated: boolean;
  optimal: boolean;
  algorithm: string;
  stats: { expanded: number; maxFrontier: number };
  order?: string[];
}

/**
 * Named nodes and edges kept inside wasm, for many queries and edits. Costs and estimates are from 0 to 1e18.
 * Decimals of up to six places add and tie exactly: 0.1 + 0.2 is 0.3.
 *
 * @example
 * const roads = new Network("S -> A 1\nA -> G 2\nS -> G 5");
 * roads.solve("S", "shortest", { goals: ["G"] }).paths[0].nodes; // ["S", "A", "G"]
 */
export class Network {
  #live: NetworkHandle | null;

  /**
   * `directed` is for input that does not say: default true, with a note when text is read so. A square of numbers
   * is an adjacency matrix. `estimates` replace all of those in the text.
   */
  constructor(
    graph: NetworkInput,
    options?: { directed?: boolean | undefined; estimates?: Record<string, number> | undefined },
  ) {
    this.#live = guard(() =>
      typeof graph === "object" && graph && #live in graph
        ? graph.#handle.copy(options)
        : NetworkHandle.read(graph, options),
    );
  }

  static {
    Object.defineProperty(Network, "name", { value: "Network" });
  }

  get #handle(): NetworkHandle {
    if (this.#live) return this.#live;
    throw new MazeError("disposed", "This network has been disposed of. Make a new one.");
  }

  /** In order of first mention. */
  get nodes(): string[] {
    return guard(() => this.#handle.nodes());
  }

  /** As named in the input. */
  get start(): string | null {
    return guard(() => this.#handle.start());
  }

  /** As named in the input. */
  get goals(): string[] {
    return guard(() => this.#handle.goals());
  }

  /** What the reader assumed or skipped, one sentence each. */
  get notes(): string[] {
    return guard(() => this.#handle.notes());
  }

  /** Makes this the only edge from → to, adding nodes as needed; null removes it. The way back is untouched. */
  setEdge(from: string, to: string, cost: number | null): void {
    guard(() => this.#handle.setEdge(from, to, cost));
  }

  /**
   * Finds paths, in any of the four modes. An unknown node, or no start or goal, is "invalid-cell". "all-shortest"
   * over a free edge is "unsupported".
   *
   * @param start `null` means the network's own.
   */
  solve(start: string | null, mode: Mode, options?: NetworkOptions): NetworkSolution {
    return guard(() => this.#handle.solve(start, mode, options));
  }

  /** The cost from `start` to each of `nodes`; Infinity where there is no route. */
  distances(start: string | null): Float64Array {
    return guard(() => this.#handle.distances(start));
  }

  /**
   * The nodes whose estimate exceeds their true cost to the nearest goal, and the edges along which it falls by
   * more than the edge costs. Both empty: admissible and consistent.
   */
  checkEstimates(goals?: readonly string[]): {
    overestimated: string[];
    inconsistent: [from: string, to: string][];
  } {
    return guard(() => this.#handle.checkEstimates(goals));
  }

  /** Our own text form. Any network reads back equal. */
  toString(): string {
    return guard(() => this.#handle.text());
  }

  /** Frees the wasm memory now rather than at garbage collection. Safe to repeat. */
  dispose(): void {
    guard(() => {
      const handle = this.#live;
      this.#live = null;
      handle?.free();
    });
  }
}
