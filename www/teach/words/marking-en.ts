import type { Algorithm } from "#rust/Algorithm.ts";
import type { Coordinates } from "#rust/Coordinates.ts";
import type { MarkedFinding } from "#rust/MarkedFinding.ts";
import type { MarkedHint } from "#rust/MarkedHint.ts";
import type { MarkedReading } from "#rust/MarkedReading.ts";
import { figure, priority } from "./figure.ts";
import type { Catalogue } from "./wording.ts";

const STORES = { queue: "queue", stack: "stack", "priority-queue": "priority queue", path: "path" };
const SEARCHES: Partial<Record<Algorithm, string>> = {
  bfs: "breadth-first search",
  dfs: "depth-first search",
  dijkstra: "Dijkstra’s algorithm",
  astar: "A*",
  greedy: "greedy search",
};

const many = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Findings and hints are clauses, with no full stop. */
export function en(isGraph: boolean) {
  const noun = isGraph ? "node" : "cell";
  const number = (at: number) => `${isGraph ? "Node" : "Cell"} number ${at}`;
  const example = isGraph ? "S -> A -> G" : "(0,0) (0,1) (1,1)";
  const findings: Catalogue<MarkedFinding> = {
    cheapest: () => "Correct: the route is legal, and none is cheaper",
    "cheapest-to-its-goal": () => "Correct: the route is legal, and none to the same goal is cheaper",
    "fewest-steps": () => "Correct: the route is legal, and none has fewer steps",
    "legal-route": () => "Correct: the route is legal, and this search does not promise the cheapest",
    "right-order": () => "Correct: the search can go in that order",
    "right-length": () => "Correct",
    "rightly-no-route": () => "Correct: the search finds no route",

    "wrong-start": ({ node, start }) => `A route begins at the start, ${start}, not at ${node}`,
    unfinished: ({ node }) => `The route stops at ${node}, which is not a goal`,
    outside: ({ node }) => `${node} is outside the maze`,
    "unknown-node": ({ node }) => `The graph has no node “${node}”`,
    wall: ({ node }) => `${node} is a wall`,
    "through-wall": ({ from, to }) => `There is a wall between ${from} and ${to}`,
    "not-adjacent": ({ from, to }) => `${to} is not next to ${from}`,
    "no-diagonals": ({ from, to }) => `${from} to ${to} is diagonal, which is not allowed here`,
    "cuts-corner": ({ from, to }) => `${from} to ${to} cuts a wall’s corner`,
    "no-edge": ({ from, to }) => `No edge leads from ${from} to ${to}`,
    "past-depth-limit": ({ node, limit }) => `${node} is past the depth limit of ${limit}`,
    detour: ({ node, given, right }) =>
      `Legal, but it costs ${figure(given)} and the cheapest costs ${figure(right)}: it first goes astray at ${node}`,
    "costly-shortcut": ({ node, given, right }) =>
      `It has the fewest steps, but it costs ${figure(given)} and the cheapest costs ${figure(right)}: ` +
      `it goes astray at ${node}, as a search that counts steps instead of adding costs would`,
    "too-many-steps": ({ node, given, right }) =>
      `Legal, but it takes ${given} steps and breadth-first search finds a route of ${right}: it first goes astray at ${node}`,

    "wrong-length": ({ given, right }) => `The length is ${figure(right)}, not ${figure(given)}`,
    "not-its-length": ({ given, right }) =>
      `The path is right, but it comes to ${figure(right)}, not ${figure(given)}`,
    "no-such-length": ({ given, least }) =>
      `No route has length ${figure(given)}: the least is ${figure(least)}`,
    "counts-start": ({ given, right }) =>
      `The length is ${figure(right)}, not ${figure(given)}: you counted ${noun}s, and the start is no step`,
    "ignores-costs": ({ given, right }) =>
      `The cheapest route costs ${figure(right)}, not ${figure(given)}: that is what going by steps instead of costs gives`,
    "missed-route": () => "There is a route, so the search gave up early or missed a neighbour",
    "phantom-route": ({ given }) => `There is no route, so it cannot have length ${figure(given)}`,

    "not-waiting": ({ at, node, frontier }) =>
      `${number(at)} cannot be ${node}, which is not in the ${STORES[frontier]} yet`,
    "taken-already": ({ at, node }) => `${number(at)} cannot be ${node}, which was taken already`,
    outranked: ({ at, node, first, reason, priorities: [its, own] }) => {
      const tie = `${first} also has ${priority(its)}, and`;
      const why = {
        alone: `${first} comes first`,
        "front-of-queue": `${first} went into the queue before it`,
        "top-of-stack": `${first} is above it on the stack`,
        "lowest-priority": `it has ${priority(own)}, and ${first} is waiting with ${priority(its)}`,
        "tie-lower-estimate": `${tie} a lower h`,
        "tie-arrived-first": `${tie} went in first`,
        "tie-arrived-last": `${tie} went in last`,
        "tie-name": `${tie} comes first by name`,
      };
      return `${number(at)} cannot be ${node}: ${why[reason]}`;
    },
    "not-added-next": ({ at, node, expected, parent }) =>
      `${number(at)} cannot be ${node}: ${parent} is expanded first, and adds ${expected}`,
    "no-such-place": ({ at, node }) =>
      `${number(at)} is ${node}, which is ${isGraph ? "not in the graph" : "no open cell of the maze"}`,
    "begins-elsewhere": ({ node, start }) => `The search begins at ${start}, not at ${node}`,
    "stops-early": ({ node, next }) => `Right as far as ${node}, but the search goes on, to ${next}`,
    "runs-on": ({ node }) => `Right as far as ${node}, where the search should stop`,

    "nothing-read": () =>
      `No path, order or length was found in that: write one as “Path: ${example}” or “Length: 2”`,
    crashed: () => "The program crashed before it had printed a whole answer",
    abridged: () => `Part of the list is left out with “...”: print every ${noun}`,
    "unclear-drawing": () =>
      "No single path could be made out in the drawing: print its cells too, or mark the path alone",
    "unclear-list": () => "It is unclear what the list is: put “Path:” or “Order:” before it",
    "unclear-number": ({ given }) =>
      `It is unclear what ${figure(given)} is: put “Length:” before the route’s length`,
    conflicting: () => "It gives several different lengths: keep the one that is the answer",
    "order-not-judged": () => "Programs order this kind of search too differently to mark: give the path",
    "too-many-runs": () => "The search can run in too many ways to rule this order out: give the path",
    "too-long": () => "The answer is past the limit of 1 MiB",
  };
  const hints: Catalogue<MarkedHint> = {
    "order-of": ({ algorithm }) => `it is an order of ${SEARCHES[algorithm]}`,
    "stack-for-queue": () => "it is a depth-first order, as when a stack is used for the queue",
    "other-neighbor-order": () => "it would be right with neighbours in another order than the one set here",
    "other-tie-break": () => "it would be right with ties broken another way than the one set here",
    "other-conventions": () => "it would be right under other conventions than those set here",
    "never-improves": () =>
      `it is the order of a search in which a waiting ${noun} never takes a cheaper way`,
    "stops-when-added": () => "it is the order of a search that stops when the goal is added, not taken",
    "order-for-path": () => "this is the order of visits, and the path comes from following parents back",
    "leaves-out-start": () => "include the start itself",
    "negative-index": () => "check that an index is at least 0, since Python takes -1 for the last",
    "against-edge": () => "the edge between them runs the other way",
  };
  const readings: Catalogue<MarkedReading> = {
    path: ({ count, isBackward }) => `a path of ${many(count, noun)}${isBackward ? " running backward" : ""}`,
    moves: ({ count }) => `a path of ${many(count, "move")}`,
    drawing: ({ count }) => `a drawn path of ${many(count, noun)}`,
    order: ({ count, isAsAdded, heuristic }) =>
      `an order of ${many(count, noun)} listed when ${isAsAdded ? "added" : "taken"}` +
      (heuristic ? ` under the ${heuristic[0]?.toUpperCase()}${heuristic.slice(1)} estimate` : ""),
    length: ({ value }) => `a length of ${figure(value)}`,
    "in-blocks": () => "with each thin wall taking a cell of its own",
    "no-route": () => "saying that there is no route",
  };
  return {
    findings,
    hints,
    readings,
    coordinates: ({ isXy, isFromOne, isYUp }: Coordinates) =>
      `${isXy ? "(x, y)" : "(row, col)"} from ${Number(isFromOne)}${isYUp ? ", counted upward" : ""}`,
    verdict: (finding: string, hint?: string) => `${finding}${hint ? `; ${hint}` : ""}.`,
    read: (parts: string[], cells?: string) =>
      ` Read as ${parts.join(" and ")}${cells ? `, with cells as ${cells}` : ""}.`,
  };
}
