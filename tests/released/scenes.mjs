// Seeded questions that use only what the first release knows.
import { seeded } from "../package/consumer/random.mjs";

const MODES = ["shortest", "shortest", "shortest", "all-exits", "all-shortest", "all-paths"];
const ALGORITHMS = ["auto", "bfs", "dfs", "dijkstra", "greedy", "astar", "astar", "ida-star", "jps"];

export function question(seed) {
  const { below, pick } = seeded(seed);
  const sometimes = (percent, key, values) => (below(100) < percent ? { [key]: pick(values) } : {});

  const [mode, algorithm] = [pick(MODES), pick(ALGORITHMS)];
  const side = mode === "all-paths" || algorithm === "ida-star" ? 3 : 12;
  const [rows, cols] = [2 + below(side), 2 + below(side)];
  const symbols = pick([".", "....#", "..#", ".....#29", "..#357"]);
  const cells = Array.from({ length: rows * cols }, () => pick(symbols));
  for (let goals = pick([0, 1, 1, 1, 3]); goals > 0; goals--) cells[below(cells.length)] = "G";
  cells[below(cells.length)] = "S";
  const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));
  const options = {
    algorithm,
    maxPaths: pick([3, 20]),
    ...sometimes(50, "diagonal", ["no-corner-cutting", "one-corner", "always"]),
    ...sometimes(30, "moveCost", ["uniform", "10-14"]),
    ...sometimes(20, "heuristic", ["manhattan", "octile", "euclidean", "chebyshev", "zero"]),
    ...sometimes(15, "heuristicWeight", [0.5, 2]),
    ...sometimes(15, "bidirectional", [true]),
    ...sometimes(30, "neighborOrder", [
      ["N", "W"],
      ["S", "NE", "E"],
    ]),
    ...sometimes(30, "tieBreak", ["first-in", "last-in"]),
  };
  return { grid, mode, options };
}

/** The same question as a scene. */
export function sceneOf({ grid, mode, options }) {
  const dashed = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const line = ([key, value]) => `${dashed(key)}: ${[value].flat().join(" ")}`;
  return ["version: 1", ...Object.entries({ mode, ...options }).map(line), ...grid].join("\n");
}
