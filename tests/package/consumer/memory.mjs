// Scenarios that need a process of their own. The argument names one, and its findings are printed as JSON.
import { Maze, solve, solveGraph } from "mazewalk";

// The package keeps its instance private, but makes it on first use.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memory = this.exports.memory;
  }
};

const TEXT = "S..#\n....\n#..G";
const stepsThrough = (grid) => solve(grid, null, "shortest").paths[0].steps;
stepsThrough(TEXT);

function codeOf(call) {
  try {
    call();
    return "result";
  } catch (error) {
    return error.code;
  }
}

const open = (side) => ({ rows: side, cols: side, walls: new Uint8Array(side * side) });
const read = (grid) => () => new Maze(grid);

function chainOf(length) {
  const graph = {};
  for (let node = 0; node < length; node++) graph[node] = [String(node + 1)];
  return graph;
}

const SCENARIOS = {
  /** For input past each limit: the code, and how many bytes of wasm memory and of buffers were taken. */
  pastLimits() {
    const nodes = chainOf(1_000_001);
    const calls = {
      "a flat grid": read({ rows: 4097, cols: 4096, walls: { length: 4097 * 4096 } }),
      "one long row": read([{ length: 2 ** 24 + 1 }]),
      "rows that are all one array": read(Array(4097).fill(Array(4096).fill(0))),
      "a size that wraps in 32 bits": read({ rows: 2 ** 32 + 1, cols: 1, walls: [0] }),
      "a size that wraps in 64 bits": read({ rows: 2 ** 32, cols: 2 ** 32, walls: [] }),
      text: read(".".repeat(2 ** 27 + 1)),
      "text of three bytes a character": read("█".repeat(2 ** 27 / 3 + 1)),
      lines: read(Array(1024).fill(".".repeat(2 ** 17))),
      "a map's header": read("type octile\nheight 99999\nwidth 99999\nmap\n.."),
      "a size line": read("99999 99999\nS.\n.G"),
      "an image": () => Maze.fromImage({ width: 1e5, height: 1e5, data: { length: 4e10 } }),
      "a generated maze": () => Maze.generate("kruskal", { rows: 4097, cols: 4096 }),
      goals: () => solve(TEXT, null, "shortest", { goals: Array(2 ** 32 - 1) }),
      "a graph": () => solveGraph(nodes, "0", "1"),
    };
    const used = () => memory.buffer.byteLength + process.memoryUsage().arrayBuffers;
    return Object.entries(calls).map(([name, call]) => {
      const before = used();
      return { name, code: codeOf(call), taken: used() - before };
    });
  },

  /** Costs take the last bytes, so that not even an error's message fits. Then the memory is given back. */
  trap() {
    const [older, large, kept] = [new Maze(TEXT), new Maze(open(500)), []];
    while (codeOf(() => kept.push(new Maze(open(40)))) === "result");
    // This refusal also drops the solver, which the next search must make again.
    const refused = codeOf(() => large.solve([0, 0], "shortest", { goals: [[1, 1]] }));
    for (const maze of kept.slice(0, 3000)) codeOf(() => maze.setCost([0, 0], 2));
    const trapped = codeOf(() => older.solve(null, "shortest"));
    for (const maze of kept) codeOf(() => maze.dispose());
    return { refused, trapped, text: String(older), steps: stepsThrough(older) };
  },

  /** With 8 MiB of wasm memory: the code of each call that needs more, and then an answer from an older maze. */
  outOfMemory() {
    const older = new Maze(TEXT);
    const large = new Maze(open(1200));
    const far = { goals: [[1199, 1199]] };
    const chain = chainOf(200_000);
    const calls = {
      "a flat grid": read(open(4096)),
      text: read(`${".".repeat(2400)}\n`.repeat(2400)),
      "separated numbers": read(`${"1,2,".repeat(700)}1\n`.repeat(1400)),
      "an image": () => Maze.fromImage({ width: 2048, height: 2048, data: new Uint8Array(2 ** 24) }),
      "a generated maze": () => Maze.generate("kruskal", { rows: 4096, cols: 4096 }),
      "a search": () => large.solve([0, 0], "shortest", { ...far, algorithm: "dijkstra", recordOrder: true }),
      "tied paths": () => large.solve([0, 0], "all-shortest", far),
      "all paths": () => large.solve([0, 0], "all-paths", far),
      "a count": () => large.count([0, 0], "all-shortest", far),
      distances: () => large.distances([0, 0]),
      goals: () => older.solve(null, "shortest", { goals: Array(2 ** 20).fill([0, 1]) }),
      "a graph": () => solveGraph(chain, "0", "200000"),
      "text of a maze": () => {
        const costly = new Maze({ ...open(1000), costs: new Uint16Array(1e6).fill(65535) });
        try {
          String(costly);
        } finally {
          costly.dispose();
        }
      },
      "small mazes that are never disposed of": () => {
        const kept = [];
        try {
          for (;;) kept.push(new Maze(older));
        } finally {
          for (const maze of kept) maze.dispose();
        }
      },
    };
    return Object.entries(calls).map(([name, call]) => ({
      name,
      code: codeOf(call),
      steps: stepsThrough(older),
    }));
  },

  /** How much memory grows over 100,000 calls that never yield, so that no finalizer can run. */
  manyCalls() {
    // Capturing stacks would take most of the time.
    Error.stackTraceLimit = 0;
    const maze = new Maze(TEXT);
    const calls = [
      () => solve(TEXT, null, "all-shortest", { recordOrder: true, neighborOrder: ["S", "E"] }),
      () => solve([[0, 1, 0]], [0, 0], "shortest", { goals: [[0, 2]], closest: true }),
      () => maze.count(null, "all-paths"),
      () => [maze.distances(null), maze.goals, maze.notes, String(maze)],
      () => Maze.generate("prim", { rows: 5, cols: 5 }).dispose(),
      () => solveGraph({ a: ["b"] }, "a", "b"),
      () => solve(TEXT, [0, 3], "shortest"),
      () => solve(TEXT, null, "shortest", { neighborOrder: ["N", "N"] }),
      () => solve([[0, 1, 7]], null, "shortest"),
      () => maze.solve(null, "all-exits", { algorithm: "jps" }),
    ];
    function sizesAfter(count) {
      for (let at = 0; at < count; at++) codeOf(calls[at % calls.length]);
      globalThis.gc();
      return { wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed };
    }
    const [before, after] = [sizesAfter(1000), sizesAfter(100_000)];
    return { codes: calls.map(codeOf), wasm: after.wasm - before.wasm, heap: after.heap - before.heap };
  },
};

console.log(JSON.stringify(SCENARIOS[process.argv[2]]()));
