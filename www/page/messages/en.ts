import type { Generator } from "#rust/Generator.ts";
import type { GraphKind } from "#rust/GraphKind.ts";
import type { Exercise } from "../../model/view.ts";
import type { GRAPHS } from "../gallery/graphs.ts";
import type { MAZES } from "../gallery/mazes.ts";

type Pair = [string, string];

export const en = {
  folder: "en",
  otherLanguage: ["zh-Hans", "中文"] as Pair,
  menus: "Menus",
  theme: "Switch between light and dark",
  examples: "Examples",
  lessons: "Lessons",
  testMyProgram: "Test my program",
  more: "More",
  present: "Present",
  stopPresenting: "Stop presenting",
  invitation: (isTouch: boolean): string =>
    isTouch
      ? "Tap a wall to open it, or the floor to block it."
      : "Click a wall to open it, or the floor to block it, and watch the paths change.",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  working: "Working…",
  copyByHand: "The clipboard is blocked: copy this by hand",
  notSaved: "This browser’s storage is full or blocked, so your maze will not be kept when the tab closes.",
  madeRoom: (many: number) =>
    `This browser’s storage was full, so ${many === 1 ? "the oldest saved maze was" : `the ${many} oldest saved mazes were`} dropped to make room.`,
  corruptSave: "The maze saved last time is damaged and could not be opened. Earlier ones are under Open.",
  links: {
    damaged: "This link is damaged. Part of it may have been cut off or changed: ask for it again.",
    oversized: "This maze is too large for a link. Share it as a file instead.",
    newer: "This link was made by a newer mazewalk. Open it in that one.",
  },

  gallery: {
    exits: ["Getting out", "BFS reaches the nearer exit first."],
    estimate: ["BFS against A*", "An estimate leads A* to as short a path through fewer cells."],
    depth: ["Deep or wide", "DFS finds a way, but not a short one."],
    swamp: ["The swamp", "The fewest steps are not the cheapest."],
    greedy: ["A trap for the greedy", "Heading straight for the goal can be the long way round."],
    tenFourteen: ["10 and 14", "A* as games write it, with f, g and h in every cell."],
    ties: ["Every shortest path", "Many paths tie. The line is thickest where most of them run."],
    everyPath: ["Every path", "Even a 4×4 room has 184 ways across."],
    bothEnds: ["Meeting in the middle", "Two small searches cover less than one large one."],
    jumps: ["Jump points", "On open ground, only the corners matter."],
    crowd: ["As a game sees it", "One field guides every unit, and straight lines beat the grid's path."],
    sealed: ["No way in", "To be sure there is no route, a search must try everything."],
  } as Record<keyof typeof MAZES, Pair>,

  graphs: {
    title: "Graphs",
    empty: "New empty graph",
    open: "Paste or open a graph…",
    gallery: {
      romania: [
        "Romania",
        "A* finds the 418 km route by expanding 6 of 20 towns. Distances from Russell and Norvig.",
      ],
      tolls: ["Few edges or few coins", "BFS takes 2 edges and pays 13. Dijkstra takes 4 and pays 6."],
      secondThoughts: ["Second thoughts", "While the goal waits, its cost falls from 12 to 10, 8 and 6."],
      tooSoon: ["Stopping too soon", "Testing the goal when it is generated costs 10, where 5 would do."],
      diamonds: ["Diamonds", "Tree search takes 22 steps. Remembering nodes, it would take 10."],
      deepening: ["Deeper by degrees", "DFS dives 5 edges deep. Iterative deepening finds the way with 2."],
      tooHigh: ["Too high", "One overestimate, and A* pays 8 where 5 would do."],
      suddenDrop: [
        "A sudden drop",
        "Admissible but not consistent: A* pays 10, or 8 if it may reopen a node.",
      ],
    } as Record<keyof typeof GRAPHS, Pair>,
  },

  generate: {
    title: "Generate",
    kind: "Kind",
    rows: "Rows",
    cols: "Columns",
    nodes: "Nodes",
    loops: "Loops (%)",
    seed: "Seed",
    submit: "Generate",
    roll: "New seed",
    kinds: {
      backtracker: "Backtracker",
      prim: "Prim",
      kruskal: "Kruskal",
      wilson: "Wilson",
      division: "Recursive division",
      caves: "Caves",
      scatter: "Scatter",
      terrain: "Terrain",
    } satisfies Record<Generator, string>,
    mazes: "Mazes",
    graphs: "Graphs",
    graphKinds: { roads: "Road map", layers: "One-way layers", tree: "Tree" } satisfies Record<
      GraphKind,
      string
    >,
    caption: (kind: string, seed: number, loops: number) =>
      `${kind}, seed ${seed}${loops ? `, ${loops}% loops` : ""}`,
  },

  open: {
    menu: "Open…",
    tooLongToShow: "The text is too long to show here.",
  },

  practise: {
    title: "Practise",
    exercises: {
      "next-cell": ["Be the algorithm", "Click each cell or node that leaves the frontier."],
      "draw-path": ["Draw the path", "Find a cheapest route by hand."],
      check: ["Check your program", "Paste its output and have it marked."],
    } as Record<Exercise, Pair>,
    end: "End the exercise",
    worksheet: "Worksheet…",
    worksheetHint: "A trace table to print, with its answer key.",
  },

  share: {
    title: "Share",
    link: "Copy a link",
    linkHint: "It holds the board, the settings and this step.",
    localLinkHint: "It opens on this computer only, since the page is not on the web.",
    embed: "Embed…",
    save: "Save as a file",
    figure: "Save a figure",
    annotated: "With legend and caption",
    gif: "Animated GIF",
    making: "Making the GIF",
    copyAs: "Copy the maze as",
    copyGraphAs: "Copy the graph as",
    mazeText: "Text",
  },

  embed: {
    title: "Embed",
    advice: "For the element or the fence, put this script beside your notes:",
    localFrame:
      "This iframe points at your own computer. For others to see it, put dist/ on a web host and embed from there.",
    panels: "Show",
    choices: { "": "the board alone", "frontier code": "the frontier and the code too", all: "every panel" },
    kinds: { element: "HTML", fence: "Markdown", iframe: "iframe, for a learning platform" },
  },
};

export type PageMessages = typeof en;
