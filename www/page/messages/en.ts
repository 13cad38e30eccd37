import type { Generator } from "#rust/Generator.ts";
import type { Exercise } from "../../model/view.ts";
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
  invitation: (isTouch: boolean) =>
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
    sealed: ["No way in", "To be sure there is no route, a search must try everything."],
  } as Record<keyof typeof MAZES, Pair>,

  generate: {
    title: "Generate",
    kind: "Kind",
    rows: "Rows",
    cols: "Columns",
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
      "next-cell": ["Be the algorithm", "Click each cell that leaves the frontier."],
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
    linkHint: "It holds the maze, the settings and this step.",
    localLinkHint: "It opens on this computer only, since the page is not on the web.",
    embed: "Embed…",
    save: "Save as a file",
    figure: "Save a figure",
    gif: "Animated GIF",
    making: "Making the GIF",
    copyAs: "Copy the maze as",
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

  worksheet: {
    title: "Worksheet",
    key: "Answer key",
    part: "What to print",
    algorithm: "Algorithm to trace",
    name: "Name",
    students: "Students",
    seed: "First seed",
    seeded: (seed: number) => `maze ${seed}`,
    advice: "With a seed, or several students, each sheet gets a maze of its own, of similar difficulty.",
    print: "Print",
    copyMarkdown: "Copy table as Markdown",
    copyCsv: "Copy table as CSV",
    drawIt: "Fill in the table, then draw what the search finds.",
    firstSteps: (many: number) => `Only the first ${many} steps are asked for.`,
    columns: { step: "Step", taken: "Cell taken", frontier: "Frontier after it" },
    rules: {
      task: (algorithm: string, mode: string) =>
        `Use ${algorithm} to find ${mode}. Write cells as (row,col).`,
      anyPath: "a path",
      order: (order: string) => `Try neighbours in the order ${order}.`,
      diagonals: (rule: string) => `Diagonal moves are allowed, ${rule}.`,
      moves: (costs: string) => `Straight and diagonal moves cost ${costs}.`,
      costs: "A move costs that many times more into a cell with a number.",
      heuristic: (name: string) => `h is the ${name} distance to the nearest goal.`,
      tiesByEstimate: "Ties go to the lower h, then to the first in.",
      ties: (isLastIn: boolean) => `Ties go to the ${isLastIn ? "last" : "first"} in.`,
      numbers: (countsMoves: boolean, unused: string[]) =>
        `g is the ${countsMoves ? "number of moves" : "cost"} so far. ${unused.length > 0 ? `Leave ${unused.join(" and ")} empty.` : "f = g + h."}`,
      bothEnds: "Search from both ends, one cell each in turn, the start’s end first.",
      goal: "A goal counts when it is taken. List the frontier in the order it will be served.",
      backtracking: "A step is one move forwards or back. List the current path as the frontier.",
    },
  },
};

export type PageMessages = typeof en;
