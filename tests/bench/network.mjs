// A kept Network against ngraph.path's A*, which is given the straight line as its estimate.
import assert from "node:assert/strict";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import { Network } from "../../pkg/index.js";
import { dice } from "./maps.mjs";
import { median, printTable, race, timed, times } from "./timing.mjs";

const SIDE = 317;
const distance = (one, other) => Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);

/**
 * Junctions up to `stray` hundredths from the points of a square lattice, with nine in ten of the streets. Some take
 * `delay` times longer.
 */
function streets({ hasDiagonals = false, delay = 0, stray = 80 }) {
  const below = dice(13);
  const graph = createGraph();
  for (let node = 0; node < SIDE ** 2; node++) {
    graph.addNode(node, {
      x: (node % SIDE) + below(stray) / 100,
      y: Math.floor(node / SIDE) + below(stray) / 100,
    });
  }
  const edges = [];
  for (let from = 0; from < SIDE ** 2; from++) {
    const diagonal = hasDiagonals ? [from + SIDE + 2 * below(2) - 1] : [];
    for (const to of [from + 1, from + SIDE, ...diagonal].filter((to) => to < SIDE ** 2)) {
      const length = distance(graph.getNode(from).data, graph.getNode(to).data);
      if (length > 3 || below(10) === 0) continue;
      const cost = Math.ceil(length * (1000 + delay * below(1000))) / 1000;
      graph.addLink(from, to, cost);
      edges.push([from, to, cost]);
    }
  }
  return { graph, network: new Network(edges, { directed: false }) };
}

function raceOn({ graph, network }, pairs, rounds) {
  const finder = ngraphPath.aStar(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: (from, to) => distance(from.data, to.data),
  });
  const link = (from, to) => graph.getLink(from, to) ?? graph.getLink(to, from);
  const costOf = (nodes) => nodes.slice(1).reduce((cost, to, at) => cost + link(nodes[at], to).data, 0);
  const theirs = {
    solve: ({ start, goal }) => finder.find(start, goal).map(({ id }) => id),
    check: (nodes, { cost }) => Math.abs(costOf(nodes) - cost) < 1e-6,
  };
  const ours = {
    solve: ({ start, goal }) => network.solve(String(start), "shortest", { goals: [String(goal)] }),
    check({ paths: [path] }, query) {
      const nodes = path.nodes.map(Number);
      assert.deepEqual([nodes[0], nodes.at(-1)], [query.start, query.goal]);
      assert.ok(theirs.check(nodes, query) && Math.abs(path.cost - query.cost) < 1e-6);
      return true;
    },
  };
  const queries = pairs.flatMap(([start, goal]) => {
    const nodes = theirs.solve({ start, goal });
    return nodes.length > 1 ? [{ start, goal, cost: costOf(nodes) }] : [];
  });
  return race([ours, theirs], queries, rounds).map(({ micros }) => micros);
}

/** The first long search places the landmarks, and the first after an edit revises them. */
function waits(pairs) {
  const { network } = streets({});
  const solve = (pair) => {
    const [start, goal] = pair.map(String);
    return timed(() => network.solve(start, "shortest", { goals: [goal] }))[1];
  };
  const after = (cost) => (pair) =>
    network.setEdge(String(pair[0]), String(pair[0] + 5), cost) ?? solve(pair);
  return [
    ["the first", solve(pairs[0])],
    ["after adding a dear edge", median(pairs.map(after(99)))],
    ["after adding a shortcut", median(pairs.map(after(1)))],
  ];
}

export function network({ queries, rounds }) {
  const below = dice(17);
  const anywhere = () => below(SIDE - 8) * SIDE + below(SIDE - 8);
  const long = Array.from({ length: Math.ceil(queries / 2) }, () => [anywhere(), anywhere()]);
  const short = Array.from({ length: 5 * queries }, anywhere).map((from) => [
    from,
    from + below(8) * SIDE + below(8),
  ]);
  const rows = Object.entries({
    "streets, cost is length": {},
    "with diagonals": { hasDiagonals: true },
    "streets, up to twice as slow": { delay: 1 },
    "streets, all of one length": { stray: 1 },
  }).flatMap(([name, shape]) => {
    const both = streets(shape);
    return Object.entries({ short, long }).map(([length, pairs]) => {
      const [ours, theirs] = raceOn(both, pairs, rounds);
      return [`${name}, ${length}`, ours, theirs, times(theirs / ours)];
    });
  });
  printTable("Routes over 100,000 nodes", ["µs a query", "Network", "ngraph.path A*", "ratio"], rows);
  printTable("Long routes that wait for landmarks", ["", "ms"], waits(long));
}
