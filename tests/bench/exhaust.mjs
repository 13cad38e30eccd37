// One measurement for growth.mjs: the CPU time and wasm memory, a cell, of a search that must visit the whole grid.
import assert from "node:assert/strict";
import { Maze } from "../../pkg/index.js";
import { dice } from "./maps.mjs";
import { median } from "./timing.mjs";

const { side, percent, mode = "shortest", options, rounds } = JSON.parse(process.argv[2]);

// The package keeps its memory private, so it is caught as the module starts.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    memory = this.exports.memory;
  }
};
new Maze("SG").solve(null, "shortest");

const below = dice(1);
const walls = Uint8Array.from({ length: side * side }, () => Number(below(100) < percent));
// The last cell is walled off, and the first has room around it.
const goal = [side - 1, side - 1];
for (const index of [side, side + 1, 1]) walls[walls.length - 1 - index] = 1;
walls[walls.length - 1] = 0;
for (let row = 0; row < 8; row++) walls.fill(0, row * side, row * side + 8);
const maze = new Maze({ rows: side, cols: side, walls });
// Reading leaves free memory behind, which would hide some of the search's. Copies use it up.
const [afterReading, ballast] = [memory.buffer.byteLength, []];
while (memory.buffer.byteLength === afterReading) ballast.push(new Maze(maze));
const baseline = memory.buffer.byteLength;
// A search from both ends would find the corner closed at once, so it gets a goal that it can reach.
const goals = [options.bidirectional ? [side - 8, side - 8] : goal];
maze.setWall(goals[0], false);

const micros = Array.from({ length: rounds }, () => {
  const began = process.cpuUsage();
  const { paths } = maze.solve([0, 0], mode, { ...options, goals });
  const { user, system } = process.cpuUsage(began);
  assert.equal(paths.length, options.bidirectional ? 1 : 0);
  return user + system;
});
const [nanos, bytes] = [1000 * median(micros), memory.buffer.byteLength - baseline].map(
  (all) => all / side ** 2,
);
console.log(JSON.stringify({ nanos, bytes }));
