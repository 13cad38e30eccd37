// A lesson's figure of a graph, ready to be put to the solver.
import { Network } from "../../pkg/index.js";
import { readFence } from "../../www/lessons/build/course.mjs";

export const isGraph = (scene) => / -[->] /.test(scene);

export class GraphFigure {
  constructor(scene) {
    const { keys, rows } = readFence(scene);
    this.keys = keys;
    this.lines = rows;
    this.edges = rows.filter(isGraph);
    this.network = new Network(scene);
    this.goal = this.network.goals[0];
    this.options = {
      algorithm: keys.algorithm ?? keys.compare.split(" ")[0],
      repeats: keys.repeats,
      goalTest: keys["goal-test"],
      depthLimit: keys["depth-limit"] && Number(keys["depth-limit"]),
    };
  }

  /** The solution under the figure's own settings, or with some changed, and its first path's fields. */
  solve(changes = {}) {
    const solution = this.network.solve(null, "shortest", { ...this.options, recordOrder: true, ...changes });
    return { ...solution, ...solution.paths[0], ...solution.stats };
  }

  /** One solution for each algorithm that is compared. */
  get lanes() {
    return this.keys.compare.split(" ").map((algorithm) => this.solve({ algorithm }));
  }

  distance(from, to) {
    return this.network.distances(from)[this.network.nodes.indexOf(to)];
  }

  /** The cheapest cost from the start. */
  g(node) {
    return this.distance(null, node);
  }

  h(node) {
    return Number(this.lines.find((line) => line.startsWith(`h(${node})`)).split("=")[1]);
  }
}
