// As facts.mjs, for the lessons on graphs. There a node's name and a path are facts too.
import assert from "node:assert/strict";

const written = (nodes) => nodes.join("–");
const NO_FAULTS = { overestimated: [], inconsistent: [] };

export function graphs([roads, frontier, diamonds, loop, early]) {
  const taken = frontier.solve().order[frontier.keys.step - 1];
  const improved = frontier.solve().order[frontier.keys.step];
  const [direct, better] = ["bfs", "dijkstra"].map((algorithm) =>
    frontier.solve({ algorithm, goals: [improved] }),
  );
  assert.deepEqual([direct.steps, better.nodes.at(-2)], [1, taken]);
  const { order } = diamonds.solve();
  const repeated = order.find((node, at) => order.indexOf(node) < at);
  assert.throws(() => loop.solve({ depthLimit: undefined }), { code: "too-large" });
  const hasty = roads.solve({ algorithm: "bfs", goalTest: "generation" });
  assert.ok(hasty.steps === roads.lanes[0].steps && hasty.expanded < roads.lanes[0].expanded);
  return [
    roads.lanes.flatMap(({ nodes, steps, cost }) => [written(nodes), steps, cost]),
    [written(direct.nodes), direct.cost, taken, written(better.nodes), better.cost],
    [repeated, order.length, diamonds.solve({ repeats: undefined }).order.length],
    [loop.keys["depth-limit"], written(loop.solve().nodes)],
    [written(loop.solve({ repeats: "path", depthLimit: undefined }).nodes)],
    [written(early.solve().nodes), early.solve().cost, early.solve({ goalTest: "expansion" }).cost],
  ];
}

export function estimates([sound, tooHigh, jumpy, reopening, exercise]) {
  for (const { network } of [sound, exercise]) assert.deepEqual(network.checkEstimates(), NO_FAULTS);
  for (const other of [tooHigh, jumpy, reopening]) assert.deepEqual(other.edges, sound.edges);
  const [raised, ...alsoRaised] = tooHigh.network.checkEstimates().overestimated;
  const { overestimated, inconsistent } = jumpy.network.checkEstimates();
  const [[from, to], ...alsoInconsistent] = inconsistent;
  assert.deepEqual([alsoRaised, overestimated, alsoInconsistent], [[], [], []]);
  const [misled, closed, { order, cost }] = [tooHigh.solve(), jumpy.solve(), reopening.solve()];
  assert.ok(!misled.order.includes(raised));
  assert.equal(reopening.solve({ repeats: "tree" }).cost, cost);
  const atGoal = sound.h(sound.goal);
  return [
    [raised, sound.h(raised), sound.distance(raised, sound.goal)],
    [...new Set(sound.lanes.map(({ cost }) => cost)), atGoal, ...sound.lanes.map(({ expanded }) => expanded)],
    [
      raised,
      tooHigh.h(raised),
      tooHigh.g(raised) + tooHigh.h(raised),
      written(misled.nodes),
      misled.cost,
      cost,
    ],
    [
      ...[written([from, to]), jumpy.distance(from, to), jumpy.h(from), jumpy.h(to)],
      ...[to, closed.cost - jumpy.distance(to, jumpy.goal), jumpy.g(to), closed.cost],
    ],
    [order.find((node, at) => order.indexOf(node) < at), cost],
    [atGoal],
  ];
}
