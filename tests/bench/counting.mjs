// What counting and refusing cost in wasm. Each case runs in a process of its own, so that its peak memory is its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Maze } from "../../pkg/index.js";

const open = (rows, cols) => new Maze({ rows, cols, walls: new Uint8Array(rows * cols) });
const across = (maze, mode, options) => () =>
  maze.count([0, 0], mode, { goals: [[maze.rows - 1, maze.cols - 1]], ...options });
const deepening = (maze, options) => () =>
  maze.solve(null, "shortest", { algorithm: "ida-star", ...options });
const generate = (kind, side, loops) => Maze.generate(kind, { rows: side, cols: side, seed: 1, loops });
const factorial = (number) => Array.from({ length: number }).reduce((all, _, at) => all * BigInt(at + 1), 1n);
const ties = (side) => () => [
  across(open(side, side), "all-shortest"),
  factorial(2 * side - 2) / factorial(side - 1) ** 2n,
];

/** Each case makes its call and the answer it must give. The path counts are OEIS A007764. */
const cases = {
  "all-paths, open 9×9": () => [across(open(9, 9), "all-paths"), 3266598486981642n],
  "all-paths, open 12×12": () => [across(open(12, 12), "all-paths"), 182413291514248049241470885236n],
  "all-paths, ladder 2×50,000": () => [across(open(2, 50_000), "all-paths"), 2n ** 49_999n],
  "all-shortest, open 1000×1000": ties(1000),
  "all-shortest, open 4096×4096": ties(4096),
  "all-paths, open 16×16": () => [across(open(16, 16), "all-paths"), "too-large"],
  "all-paths, open 12×1000": () => [across(open(12, 1000), "all-paths"), "too-large"],
  "all-paths, open 12×12, 8-way": () => [
    across(open(12, 12), "all-paths", { diagonal: "always" }),
    "too-large",
  ],
  "all-paths, open 4096×4096": () => [across(open(4096, 4096), "all-paths"), "too-large"],
  "ida-star, backtracker 501×501": () => [deepening(generate("backtracker", 501)), "too-large"],
  "ida-star, terrain 501×501, 8-way": () => [
    deepening(generate("terrain", 501), { diagonal: "always", heuristic: "euclidean" }),
    "too-large",
  ],
};

function measure(name) {
  const [call, expected] = cases[name]();
  const before = process.cpuUsage();
  let answer;
  try {
    answer = call();
  } catch (error) {
    answer = error.code;
  }
  const { user, system } = process.cpuUsage(before);
  assert.equal(answer, expected);
  const outcome = expected === "too-large" ? "refused" : "exact";
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`| ${name} | ${outcome} | ${((user + system) / 1e6).toFixed(2)} s | ${megabytes} MB |`);
}

if (process.argv[2]) {
  measure(process.argv[2]);
} else {
  console.log("| Case | Outcome | CPU time | Peak memory |\n|---|---|--:|--:|");
  for (const name of Object.keys(cases)) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), name], { stdio: "inherit" });
  }
}
