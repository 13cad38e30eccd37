import type { Trap } from "#rust/Trap.ts";
import type { Said } from "../../api/said.ts";
import type { Catalogue } from "../../teach/words/wording.ts";
import type { StartFault } from "../running/start-error.ts";

const startFaults: Catalogue<StartFault> = {
  "from-file": () =>
    "This page was opened as a file, and a browser lets such a page load no other file. Run “python3 -m http.server” " +
    "in its folder, and open localhost:8000/test.html. JavaScript works as it is.",
  "not-fetched": ({ file }) =>
    `${file} could not be downloaded. Check your connection, and that the site was published with that folder. ` +
    "Press Run to try again.",
  "not-started": ({ error }) =>
    `The browser could not start it${error ? ` (${error})` : ""}. It may be too old or short of memory, or the site’s ` +
    "security policy may forbid it. Press Run to try again.",
};

export const en = {
  title: "Test my program",
  language: "Language",
  cells: "Cells",
  cellKinds: { false: "open or wall", true: "have costs" },
  contract: (signature: unknown) => ["Write ", signature, ". "],
  grid: (hasCosts: boolean): string =>
    hasCosts
      ? "grid[row][col] is the cost of entering a cell, or 0 for a wall. "
      : "grid[row][col] is 0 for an open cell and 1 for a wall. ",
  answer: "Return a cheapest path of [row, col] pairs, or its cost, or -1 if there is no route.",
  program: "Your program",
  run: "Run",
  stop: "Stop",
  template: "Template",
  templates: { empty: "An empty function", outline: "A BFS to finish", bug: "A BFS with a bug" },
  comments: {
    yours: "Write your search here, or call one that you have pasted.",
    outline: "A BFS in four directions, with one part left to write.",
    gap: "If (r, c) is new, mark it and queue the longer path.",
    bug: "This BFS has one bug. Press Run to find it.",
    cost: "Return the cost of a cheapest path, or -1 for no route.",
  },
  keys: "Ctrl+Enter runs. Esc, then Tab, leaves the editor.",
  copyLink: "Copy link",
  copied: "Copied",
  notCopied: "The browser refused",
  linked: "This program came in a link. It runs only when you press Run, and your own is untouched.",
  backToOwn: "Back to my program",
  unsaved: "The browser is not saving this, so keep a copy before you leave.",

  batch: {
    loop: "Put your search in this loop.",
    paths: "In place of a cost you may print a path, as row col row col…",
    copyLoop: "Copy the loop",
    input: "Run it on these mazes.",
    form: "The input has their number, and for each its size, its start and goal, and its rows.",
    download: "Download mazes.txt",
    copyInput: "Copy the input",
    paste: "Paste what it prints.",
    output: "Your program’s output",
    mark: "Mark it",
  },

  result: "Result",
  introduction: {
    title: "Why is my search wrong?",
    text: [
      "Your program is tried on trap mazes, each built to expose one classic mistake, and then on random ones.",
      "If it fails, you get a maze small enough to check by hand, and the usual reason. Nothing leaves your computer.",
    ],
  },
  python: {
    fetching: "Downloading Python…",
    received: (done: string, total: string) => `${done} of ${total} MB`,
    starting: "Starting Python…",
    library: "Python has its standard library here, and no other packages.",
    notice: "It is Pyodide, under MPL-2.0.",
  },
  unavailable: (language: string) => `${language} cannot run here`,
  startFaults,
  running: "Running…",
  progress: (maze: number, total: number) => `Maze ${maze} of ${total}`,
  shrinking: "Shrinking a failure…",
  stopped: "Stopped",
  unloaded: {
    title: "The program did not load",
    threw: (error: string, line?: number) => (line ? `Line ${line}: ${error}` : error),
    timedOut: (seconds: number, line?: number) =>
      `It was stopped${line ? ` on line ${line}` : ""} at the time limit of ${seconds} seconds, before any maze was ` +
      "tried. Look for an endless loop that begins outside solve.",
    noFunction:
      "It has no function named solve. Rename yours, or add a solve(grid, start, goal) that calls it.",
  },
  crashed: "Python crashed",
  whyCrashed: (error: string) =>
    `Usually that is recursion with no end, under a raised recursion limit. The browser says “${error}”.`,
  unmarked: "Nothing was marked",
  refusal: ({ message }: Said) => message,
  passed: (mazes: number) => `It passed all ${mazes} mazes`,
  tried: (traps: number, others: number) =>
    `It was tried on ${traps} traps of these kinds, and ${others} other mazes.`,
  traps: {
    corridor: "Corridors in every direction",
    "start-is-goal": "A start that is the goal",
    "no-route": "An unreachable goal",
    oblong: "Grids that are not square",
    "far-edge": "A goal on the far edge",
    rim: "A route along the rim",
    corner: "Corners of walls",
    room: "Empty rooms",
    mud: "Mud to walk round",
    "dear-ends": "A costly start and goal",
    "last-move": "A goal with two ways in",
    "second-way": "A cheaper way found later",
    lure: "A tempting wrong turn",
  } satisfies Record<Trap, string>,
  failed: (failed: number, tried: number) => `It failed ${failed} of ${tried} mazes`,
  timedOut: (seconds: number) => `It ran past the time limit of ${seconds} seconds`,
  cutShort: (maze: number) => `The output stops before maze ${maze}`,
  lesson: (title: string) => `Lesson: ${title}`,
  smallest: "A failure, shrunk as far as it goes",
  small: "A maze that it fails",
  caseNumber: (maze: number) => `A small maze that it fails: Case #${maze}`,
  rightSearch: "A correct search of this maze",
  open: "Step through this maze",
  printed: "What it printed",
  printedFirst: "What it printed for the first maze",
};

export type TesterWords = typeof en;
