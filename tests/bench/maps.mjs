// Maps and scenarios in the Moving AI formats: https://movingai.com/benchmarks/formats.html
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Maze } from "../../pkg/index.js";
import { root } from "../../scripts/shell.mjs";
import { flood, isOpen } from "./check.mjs";

const linesOf = (file) => readFileSync(file, "utf8").trim().split(/\r?\n/);

/** Each `name.map` in `folder`, or each of `names`, with the queries of its `name.map.scen`. */
export function readMaps(folder, names) {
  const found = readdirSync(folder).flatMap((file) => (file.endsWith(".map") ? [file.slice(0, -4)] : []));
  if (found.length === 0) throw new Error(`${folder} holds no .map file.`);
  return (names.length > 0 ? names : found).map((name) => {
    const file = join(folder, `${name}.map`);
    const rows = linesOf(file).slice(4);
    const walls = rows.map((row) => Array.from(row, (symbol) => (".GS".includes(symbol) ? 0 : 1)));
    const queries = linesOf(`${file}.scen`)
      .slice(1)
      .map((line) => {
        const [startCol, startRow, goalCol, goalRow, cost] = line.trim().split(/\s+/).slice(-5).map(Number);
        return { start: [startRow, startCol], goal: [goalRow, goalCol], cost };
      });
    return { name, file, walls, queries };
  });
}

/** `count` of the items, evenly spaced. crates/core/benches/astar.rs picks the same ones. */
export function sample(items, count) {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]);
}

/** A seeded source of integers below a limit: the Park–Miller generator. */
export function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

export function wallsOf(maze) {
  return Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (_, col) => Number(maze.isWall([row, col]))),
  );
}

const SIDE = 511;
const GENERATED = {
  caves: ["caves", 0],
  rooms: ["division", 0.6],
  scatter: ["scatter", 0.6],
  backtracker: ["backtracker", 0],
  kruskal: ["kruskal", 0],
};

/** Writes the default maps, with 500 random queries each, and returns their folder. */
export function generateMaps() {
  const folder = join(root, "target", "bench-maps");
  mkdirSync(folder, { recursive: true });
  for (const [name, [kind, loops]] of Object.entries(GENERATED)) {
    const map = { walls: wallsOf(Maze.generate(kind, { rows: SIDE, cols: SIDE, seed: 1, loops })) };
    const rows = map.walls.map((row) => row.map((wall) => ".@"[wall]).join(""));
    const header = ["type octile", `height ${SIDE}`, `width ${SIDE}`, "map"];
    writeFileSync(join(folder, `${name}.map`), [...header, ...rows, ""].join("\n"));

    const below = dice(7);
    const openCell = () => {
      const cell = [below(SIDE), below(SIDE)];
      return isOpen(map, ...cell) ? cell : openCell();
    };
    const lines = Array.from({ length: 20 }, openCell).flatMap((start) => {
      const costTo = flood(map, start, true);
      const line = (goal) =>
        [0, name, SIDE, SIDE, start[1], start[0], goal[1], goal[0], costTo(goal)].join("\t");
      return Array.from({ length: 25 }, openCell).map(line);
    });
    writeFileSync(join(folder, `${name}.map.scen`), ["version 1", ...lines, ""].join("\n"));
  }
  return folder;
}
