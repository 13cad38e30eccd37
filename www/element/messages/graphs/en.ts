// What only a graph needs said. Names and numbers arrive already formatted.

const others = (many: number, noun: string) =>
  many === 0 ? "" : ` There ${many === 1 ? `is one more such ${noun}` : `are ${many} more such ${noun}s`}.`;

export const graph = {
  board: (nodes: string, edges: string) =>
    `nodes: ${nodes}, edges: ${edges}. Arrow keys go from node to node; press ? for all keys.`,
  empty: "The graph is empty. Double-click, or use the Node tool, to add a node.",
  stillSolved: "It is solved all the same.",
  route: (nodes: string) => `The path is ${nodes}.`,
  chooseHead: (tail: string) => `Choose the node that the edge from ${tail} leads to.`,
  edge: (from: string, to: string, isBothWays: boolean) =>
    isBothWays ? `Edge between ${from} and ${to}` : `Edge from ${from} to ${to}`,
  orders: { listed: "as the edges are listed", name: "by name" },

  editor: {
    node: (name: string) => `Node ${name}`,
    name: "Name",
    estimate: "Estimate",
    cost: "Cost",
    newEdge: "Draw an edge from here",
    reverse: "Turn round",
    bothWays: "Both ways",
    remove: "Delete",
    done: "Done",
  },
  text: {
    title: "Edit as text",
    hint: "A -> B 3 runs one way, A -- B 3 both ways, and h(A) = 2 is an estimate. A dict, an edge list or DOT will do too.",
    apply: "Apply",
    clear: "Clear the graph",
  },
  arrange: "Lay out again",

  estimates: {
    sound: "The estimates are admissible and consistent.",
    admissible: "Admissible, but not consistent:",
    inadmissible: "Not admissible:",
    inconsistent: "Not consistent:",
    overestimate: (node: string, estimate: string, trueCost: string, more: number) =>
      `h(${node}) = ${estimate}, but the true cost from there is ${trueCost}.${others(more, "node")}`,
    inconsistency: (from: string, to: string, [high, low, cost]: string[], more: number) =>
      `from ${from} to ${to}, h falls from ${high} to ${low} along an edge that costs ${cost}.${others(more, "edge")}`,
  },

  shortcuts: {
    move: "Go to the next node that way",
    turn: "Go through all the nodes",
    edges: "Select each edge of the node",
    use: "Use the tool, or answer",
    nudge: "Move the node",
    node: "Add a node",
    edge: "Begin an edge, and end it",
    rename: "Rename the node",
    number: "Type an estimate, or the selected edge’s cost",
    markers: "Start, goal",
    remove: "Delete the node, or the selected edge",
    text: "Edit as text",
    inspect: "Inspect the node",
  },
};
