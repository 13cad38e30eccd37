import type { Diagonal } from "#rust/Diagonal.ts";
import type { MoveCost } from "#rust/MoveCost.ts";
import type { TieBreak } from "#rust/TieBreak.ts";
import type { Said } from "../../api/said.ts";
import { figure, place } from "../format.ts";
import { statements } from "./code/en.ts";
import { conventions } from "./conventions/en.ts";
import { exercises } from "./exercises.ts";
import { graph } from "./graphs/en.ts";
import { lecture } from "./lecture.ts";
import { look } from "./look.ts";
import type { Count, Exits, Take } from "./shapes.ts";

const list = new Intl.ListFormat("en-GB");
export const plural = (many: number, noun: string) => `${figure(many)} ${noun}${many === 1 ? "" : "s"}`;
const isJustOne = ({ isOne, isExceeded }: Count) => isOne && !isExceeded;
const counted = ({ digits, isOne, isExceeded }: Count, noun: string) =>
  `${isExceeded ? "more than " : ""}${isOne ? `one ${noun}` : `${digits} ${noun}s`}`;
export const thereAre = (many: Count, noun: string) =>
  `There ${many.isOne ? "is" : "are"} ${counted(many, noun)}`;

export const en = {
  language: "en",
  /** As scenes write a cell. `inScene` puts a scene’s own names in its stead. */
  place,
  maze: "Maze",
  node: "cell",
  board: (rows: number, cols: number) =>
    `${plural(rows, "row")} by ${plural(cols, "column")}. Arrow keys move; press ? for all keys.`,
  list: (items: string[]) => list.format(items),
  sentences: (sentences: string[]) => sentences.join(" "),
  steps: (many: number) => plural(many, "step"),
  cells: (many: number) => plural(many, "cell"),
  stepsAndCost: (steps: string, cost: string) => `${steps}, cost ${cost}`,
  cost: (cost: string) => `cost ${cost}`,
  moreThan: (many: string) => `more than ${many}`,

  tools: {
    wall: "Wall",
    erase: "Erase",
    cost: "Cost",
    start: "Start",
    goal: "Goal",
    inspect: "Inspect",
    answer: "Answer",
    pan: "Move",
    select: "Select",
    node: "Node",
    edge: "Edge",
  },
  controls: {
    tools: "Tools",
    brushCost: "Cost to paint",
    undo: "Undo",
    redo: "Redo",
    size: "Size and clear",
    rows: "Rows",
    cols: "Columns",
    resize: "Resize",
    clear: "Clear walls and costs",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit to view",
    reset: "Reset",
    keys: "Keyboard shortcuts",
    close: "Close",
    first: "First step",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "Last step",
    step: "Step",
    speed: "Speed",
    autoSpeed: "Auto",
    cancel: "Cancel",
    searchAgain: "Search again",
    tryAgain: "Try again",
    legend: "Legend",
  },
  perSecond: (many: string) => `${many}/s`,
  goToStep: (step: string) => `Found at step ${step}`,

  settings: {
    title: "Settings",
    find: "Find",
    using: "Using",
    versus: "and",
    compare: "Compare",
    remove: "Remove from the comparison",
    more: "More settings",
    goals: "Goals",
    border: "any exit on the border",
    marked: "the marked goals",
    diagonal: "Diagonals",
    moveCost: "Move cost",
    heuristic: "Heuristic",
    tightest: "the best safe one",
    weight: "Weight",
    tieBreak: "Ties go to",
    order: "Neighbour order",
    maxPaths: "Most paths",
    bidirectional: "Search from both ends",
    closest: "With no route, get as close as possible",
  },
  modes: {
    shortest: "the shortest path",
    "all-exits": "a path to every exit",
    "all-shortest": "every shortest path",
    "all-paths": "every path",
  },
  everyGoal: "a path to every goal",
  bothEnds: "searching from both ends",
  quoted: (text: string) => `“${text}”`,
  onHold: (held: string, by: string) =>
    `On hold: ${held} cannot run with ${by}, and will be back when that changes.`,
  algorithms: {
    bfs: "BFS",
    dfs: "DFS",
    dijkstra: "Dijkstra",
    greedy: "Greedy",
    astar: "A*",
    "ida-star": "IDA*",
    jps: "Jump points",
    iddfs: "Iterative deepening",
    auto: "Auto",
  },
  diagonals: {
    never: "never",
    "no-corner-cutting": "not past a corner",
    "one-corner": "past one corner",
    always: "even between walls",
  } satisfies Record<Diagonal, string>,
  moveCosts: { sqrt2: "1 and √2", uniform: "1 and 1", "10-14": "10 and 14" } satisfies Record<
    MoveCost,
    string
  >,
  heuristics: {
    manhattan: "Manhattan",
    octile: "octile",
    euclidean: "Euclidean",
    chebyshev: "Chebyshev",
    zero: "zero",
  },
  tieBreaks: {
    "low-h": "the lower h",
    "first-in": "the first in",
    "last-in": "the last in",
    name: "the first by name",
  } satisfies Record<TieBreak, string>,

  conventions,
  graph,

  guaranteed: "Shortest is guaranteed",
  complete: "Lists paths of every length",
  notGuaranteed: "Shortest is not guaranteed",
  risks: {
    "depth-first": "DFS keeps the first way it finds.",
    greedy: "Greedy search ignores the cost so far.",
    "unequal-moves": "This search counts moves, and here they can differ in cost.",
    overestimate: "This heuristic can overestimate.",
    weighted: "With this weight the heuristic can overestimate.",
    inconsistent: "The estimates are inconsistent, and what has been expanded is never reopened.",
    "never-improved": "What is waiting never takes a cheaper way.",
    "early-goal-test": "A goal is accepted when it is generated, before cheaper ways have had their turn.",
    "never-reopened": "What a round first reaches the long way round stays marked.",
  },
  excess: (extra: string, percent: string, goal?: string) =>
    `${goal ? `The path to ${goal}` : "This path"} costs ${extra} more (${percent}%) than the cheapest.`,
  otherDetours: (many: number) =>
    `${plural(many, "other path")} ${many === 1 ? "costs more than it need" : "cost more than they need"}.`,
  lucky: (paths: number): string =>
    paths === 1 ? "This time it found a cheapest path." : "This time each path is a cheapest one to its end.",
  comparison: {
    title: "Comparison",
    algorithm: "Algorithm",
    expanded: "Expanded",
    peak: "Peak frontier",
    cost: "Cost",
    firstCost: "First path’s cost",
  },

  states: {
    start: "start",
    goal: "goal",
    wall: "wall",
    open: "open",
    waiting: "waiting",
    explored: "explored",
  },
  legend: {
    start: "Start",
    goal: "Goal",
    exit: "Exit",
    wall: "Wall",
    costly: "Costly",
    waiting: "Frontier",
    explored: "Explored",
    backward: "From the goal",
    path: "Path",
    route: "Your answer",
  },
  cell: (cell: string, facts: string[]) => `${cell}: ${facts.join(", ")}.`,
  reachedFrom: (cell: string) => `from ${cell}`,

  stores: { queue: "queue", stack: "stack", "priority-queue": "priority queue", path: "path" },
  frontier: {
    titles: { queue: "Queue", stack: "Stack", "priority-queue": "Priority queue", path: "Current path" },
    fromStart: "from the start",
    fromGoal: "from the goal",
    distance: "steps",
    added: "new",
    improved: "improved",
    moved: "moved up",
    reopened: "reopened",
    stale: "stale",
    empty: "Empty",
    hint: "The search is over. Step back, or play, to watch this fill and drain.",
  },
  paths: {
    title: "Paths",
    none: "No route",
    all: "All",
    previous: "Previous path",
    next: "Next path",
    copy: (order: string) => `Copy as ${order}`,
    copied: "Copied",
    copyByHand: "Copying was refused. Select this text and copy it.",
    copying: "Copying…",
    copyFirstByHand: (many: number) =>
      `Copying was refused. This text has the first ${many === 1 ? "path" : plural(many, "path")}: select it and copy it.`,
    exactTotal: "Exact total",
  },

  searching: (expanded: number) => `Searching: ${plural(expanded, "cell")} so far.`,
  cancelled: "The search was cancelled.",
  /** A sentence from Rust: an error or a note. */
  detail: ({ message }: Said) => message,
  error: (_kind: string, { message }: Said) => message,
  errors: {
    "invalid-grid": "This maze cannot be read",
    "ambiguous-input": "This maze can be read in several ways",
    "invalid-cell": "A cell is not valid",
    "invalid-option": "A setting is not valid",
    unsupported: "This search cannot run",
    "too-large": "This is too large",
    disposed: "This maze was freed",
    "load-failed": "This maze could not be loaded",
    internal: "Something went wrong, but your maze is safe below",
  },
  obstacles: {
    "no-start":
      "There is no start, and no opening in the border to start from. Place one with the Start tool.",
    "no-goal": "There is no goal. Select a node, and choose Goal.",
    "jumps-over-costs": "Jump points need a maze without costs. Choose A*, or erase the costs.",
    "cannot-list": "With these settings this algorithm can miss the cheapest paths. Choose Dijkstra or Auto.",
  },

  step: {
    begin: (cell: string, store: string) =>
      `The start, ${cell}, is in the ${store}. Nothing has been taken yet.`,
    beginBothEnds: (goals: number) =>
      `One search waits at the start and another at ${goals === 1 ? "the" : "every"} goal.`,
    emptyPath: "The path is empty. The search is about to step onto the start.",
    take: ({ cell, why, deeds, isGoal, isBackward }: Take) =>
      `${isBackward ? "From the goal’s side, took" : "Took"} ${isGoal ? "the goal " : ""}${cell}, ${why}, and ${deeds ? list.format(deeds) || "found nothing new" : "went no further from it"}.`,
    added: (cells: string, distance?: string) => `added ${cells}${distance ? `, ${distance} out` : ""}`,
    improved: (cells: string) => `found a cheaper way to ${cells}`,
    moved: (cells: string) => `moved ${cells} up`,
    aloneOnItsSide: "the only cell waiting on its side",
    reasons: {
      alone: (_priority: string, _rival: string) => "the only cell waiting",
      "front-of-queue": () => "at the front of the queue",
      "top-of-stack": () => "on top of the stack",
      "lowest-priority": (priority: string) => `lowest at ${priority}`,
      "tie-lower-estimate": (priority: string, rival: string) =>
        `tied with ${rival} at ${priority} but lower in h`,
      "tie-arrived-first": (priority: string, rival: string) =>
        `tied with ${rival} at ${priority} but in first`,
      "tie-arrived-last": (priority: string, rival: string) =>
        `tied with ${rival} at ${priority} but in last`,
      "tie-name": (priority: string, rival: string) => `tied with ${rival} at ${priority} but first by name`,
    },
    advanceToStart: (cell: string) => `Stepped onto the start, ${cell}.`,
    advance: (cell: string) => `Stepped onto ${cell}, the next way on that is not a known dead end.`,
    advanceWithin: (cell: string, priority: string, bound: string) =>
      `Stepped onto ${cell}, where ${priority} is within this round’s bound of ${bound}.`,
    advanceToGoal: (cell: string, found: number) =>
      `Stepped onto the goal ${cell}, which makes ${plural(found, "path")}.`,
    retreat: (cell: string) => `Stepped back from ${cell}, which has no way on left to try.`,
  },
  result: {
    none: (onBorder: boolean) =>
      `No route: ${onBorder ? "no exit" : "no goal"} can be reached from the start.`,
    closest: (cell: string, length: string) => `The closest it gets is ${cell}, in ${length}.`,
    reached: (goal: string, length: string, cells: string, hasRepeats: boolean) =>
      `Reached ${goal} in ${length}, after expanding ${cells}${hasRepeats ? ", counting repeats" : ""}.`,
    exits: ({ many, goal, length, onBorder }: Exits) =>
      isJustOne(many)
        ? `One ${onBorder ? "exit" : "goal"} can be reached: ${goal}, in ${length}.`
        : `Reached ${counted(many, onBorder ? "exit" : "goal")}. The first is ${goal}, in ${length}.`,
    ties: (many: Count, length: string) =>
      `${thereAre(many, "shortest path")}${isJustOne(many) ? ":" : ", each of"} ${length}.`,
    everyPath: (many: Count) =>
      `${thereAre(many, "path")} that ${many.isOne ? "repeats" : "repeat"} no cell.`,
    listed: (many: number) =>
      many === 1 ? "Only the first is listed." : `The first ${figure(many)} are listed.`,
    beaten: (cheapest: string) => `The cheapest path costs ${cheapest}.`,
    beatenTo: (goal: string, cheapest: string, found: string) =>
      `The cheapest path to ${goal} costs ${cheapest}, not ${found}.`,
    cutShort: (many: string) => `Only the first ${many} steps can be replayed.`,
  },

  code: { title: "Code" },
  statements,

  exercise: exercises.en,
  whichNext: "Which is next?",
  score: (right: number, asked: number) =>
    `The search is over. You got ${right} of ${asked} on the first try.`,
  later: (cell: string, store: string, why: string) => `${cell} is in the ${store}, but ${why}.`,
  outranked: {
    alone: (first: string, _its: string, _yours: string) => `${first} comes first`,
    "front-of-queue": (first: string) => `${first} went in first`,
    "top-of-stack": (first: string) => `${first} is on top`,
    "lowest-priority": (first: string, its: string, yours: string) =>
      `it has ${yours} and ${first} has ${its}`,
    "tie-lower-estimate": (first: string, its: string) => `${first} also has ${its}, and a lower h`,
    "tie-arrived-first": (first: string, its: string) => `${first} also has ${its}, and went in first`,
    "tie-arrived-last": (first: string, its: string) => `${first} also has ${its}, and went in last`,
    "tie-name": (first: string, its: string) => `${first} also has ${its}, and comes first by name`,
  },

  lecture: lecture.en,
  look: look.en,
  shortcuts: {
    ...lecture.en.keys,
    move: "Move the cursor (with Ctrl, ten cells)",
    draw: "Draw, or drag the start or a goal",
    use: "Use the tool, or answer",
    wall: "Wall, erase",
    markers: "Start, goal",
    cost: "Cost",
    inspect: "Inspect the cell",
    play: "Play or pause",
    step: "Step back, step forward",
    ends: "First step, last step",
    zoom: "Zoom in, zoom out, fit",
    undo: "Undo, redo",
    leave: "Leave the board",
  },
};

export type Messages = typeof en;
