// How the cost of a query depends on the size of the grid, and on edits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { flood } from "./check.mjs";
import { mazewalk } from "./contenders.mjs";
import { dice } from "./maps.mjs";
import { figure, printTable, race } from "./timing.mjs";

const MILLIONS = [0.4, 4];
const EIGHT_WAY = { diagonal: "no-corner-cutting" };

/** Each search runs in a process of its own, because wasm memory never shrinks. */
export function scale() {
  const script = fileURLToPath(new URL("exhaust.mjs", import.meta.url));
  const rows = [
    ["auto, 4-way, 1% walls", 1, {}],
    ["auto, 4-way, 5% walls", 5, {}],
    ["auto, 4-way, 20% walls", 20, {}],
    ["auto, 8-way, 1% walls", 1, EIGHT_WAY],
    ["auto, 8-way, 5% walls", 5, EIGHT_WAY],
    ["auto, 8-way, 20% walls", 20, EIGHT_WAY],
    ["auto, any diagonal, 20% walls", 20, { diagonal: "always" }],
    ["auto, 8-way, 20% walls, closest", 20, { ...EIGHT_WAY, closest: true }],
    ["astar, 8-way, 20% walls", 20, { ...EIGHT_WAY, algorithm: "astar" }],
    ["bfs, 4-way, 20% walls", 20, { algorithm: "bfs" }],
    ["dfs, 8-way, 5% walls", 5, { ...EIGHT_WAY, algorithm: "dfs" }],
    ["jps, 4-way, 5% walls", 5, { algorithm: "jps" }],
    ["bidirectional bfs, 4-way, 20% walls", 20, { algorithm: "bfs", bidirectional: true }],
    ["all-paths, 8-way, 1% walls", 1, EIGHT_WAY, "all-paths"],
  ].map(([name, percent, options, mode]) => {
    const measure = (millions) => {
      const task = JSON.stringify({
        side: Math.round(1000 * Math.sqrt(millions)),
        percent,
        mode,
        options,
        rounds: 1,
      });
      const { nanos, bytes } = JSON.parse(execFileSync(process.execPath, [script, task]));
      return `${figure(nanos)} ns, ${bytes.toFixed(1)} B`;
    };
    return [name, ...MILLIONS.map(measure)];
  });
  const header = ["A cell", ...MILLIONS.map((millions) => `${millions} million`)];
  printTable("Searching a whole grid for a goal that is walled off: CPU time and wasm memory", header, rows);
}

/** A square grid that repeats one 64×64 tile, so that every size has the same surroundings. */
function tiled(side, percent) {
  const below = dice(3);
  const tile = Array.from({ length: 64 }, () =>
    Array.from({ length: 64 }, () => Number(below(100) < percent)),
  );
  const band = tile.map((row) => Uint8Array.from({ length: side }, (_, col) => row[col % 64]));
  return { name: `${side}×${side}`, walls: Array.from({ length: side }, (_, row) => band[row % 64]) };
}

/** Connected pairs within the middle 16×16 cells of a tile, whose cheapest paths cannot leave the tile. */
function nearbyPairs(tile, diagonal, count) {
  const below = dice(5);
  const queries = [];
  while (queries.length < count) {
    const [start, goal] = [0, 1].map(() => [24 + below(16), 24 + below(16)]);
    const cost = tile.walls[start[0]][start[1]] === 0 ? flood(tile, start, diagonal)(goal) : undefined;
    if (cost < 48) queries.push({ start, goal, cost });
  }
  return queries;
}

/** Our contender on a tiled grid, with each query moved to the tile at its middle. */
function amidTiles(side, percent, diagonal) {
  const ours = mazewalk(tiled(side, percent), diagonal);
  const offset = 64 * Math.floor(side / 128);
  const shift = ([row, col]) => [row + offset, col + offset];
  const moved = ({ start, goal, cost }) => ({ start: shift(start), goal: shift(goal), cost });
  return {
    maze: ours.maze,
    solve: (query) => ours.solve(moved(query)),
    check: (answer, query) => ours.check(answer, moved(query)),
  };
}

function forEachGround(measure) {
  return [false, true].flatMap((diagonal) =>
    [0, 1, 20].map((percent) => {
      const queries = nearbyPairs(tiled(64, percent), diagonal, 200);
      return [`${diagonal ? 8 : 4}-way, ${percent}% walls`, ...measure(percent, diagonal, queries)];
    }),
  );
}

export function short({ rounds }) {
  const rows = forEachGround((percent, diagonal, queries) => {
    const field = [64, 4096].map((side) => amidTiles(side, percent, diagonal));
    const [small, large] = race(field, queries, 20 * rounds);
    return [small.micros, large.micros, `${figure(large.micros / small.micros)}×`];
  });
  printTable("Queries of up to 15 rows and columns", ["µs a query", "64×64", "4096×4096", "ratio"], rows);
}

export function edits({ rounds }) {
  const rows = forEachGround((percent, diagonal, queries) => {
    const { maze, solve, check } = amidTiles(4096, percent, diagonal);
    const below = dice(9);
    // Above the tile of the queries, so that their costs stay known.
    const edit = () => {
      const cell = [below(2048), below(4096)];
      const wall = below(100) < percent;
      maze.setWall(cell, !wall);
      maze.setWall(cell, wall);
      return { cell, wall };
    };
    const wasMade = ({ cell, wall }) => assert.equal(maze.isWall(cell), wall) ?? true;
    const field = [
      { solve: edit, check: wasMade },
      { solve, check },
      { solve, check: (answer, query) => wasMade(edit()) && check(answer, query) },
    ];
    const [twoEdits, alone, afterEdit] = race(field, queries, 20 * rounds);
    return [twoEdits.micros / 2, alone.micros, afterEdit.micros];
  });
  printTable(
    "Edits between short queries on 4096×4096",
    ["µs", "setWall", "query", "query after an edit"],
    rows,
  );
}
