import type { Cause } from "#rust/Cause.ts";
import type { TestFinding } from "#rust/TestFinding.ts";
import type { TestMistake } from "#rust/TestMistake.ts";
import type { Catalogue } from "../words/wording.ts";
import { cell, figure } from "./format.ts";

const onLine = (line?: number) => (line ? ` on line ${line}` : "");

const EDGES = {
  "top-left": "the top row or the left column",
  "bottom-right": "the bottom row or the right column",
  all: "the outermost rows and columns",
};

const DIRECTIONS = {
  E: "right",
  S: "down",
  W: "left",
  N: "up",
  SE: "down and right",
  SW: "down and left",
  NW: "up and left",
  NE: "up and right",
};

const MOVES = {
  never: "there were no diagonal moves",
  "no-corner-cutting": "a diagonal move could never pass a wall",
  "one-corner": "a diagonal move could pass one wall",
  always: "a diagonal move could squeeze between two walls",
};

const findings: Catalogue<TestFinding> = {
  "wrong-start": ({ at }) => `The path begins at ${cell(at)}, which is not the start.`,
  unfinished: ({ at }) => `The path ends at ${cell(at)}, which is not the goal.`,
  "leaves-grid": ({ from, to }) => `The path steps off the grid, from ${cell(from)} to ${cell(to)}.`,
  "enters-wall": ({ from, to }) => `The path goes from ${cell(from)} into the wall at ${cell(to)}.`,
  jumps: ({ from, to }) =>
    cell(from) === cell(to)
      ? `The path lists ${cell(to)} twice in a row.`
      : `The path jumps from ${cell(from)} to ${cell(to)}, which are not neighbours.`,
  "moves-diagonally": ({ from, to }) =>
    `The path moves diagonally from ${cell(from)} to ${cell(to)}, and these rules have no diagonal moves.`,
  "cuts-corner": ({ from, to }) =>
    `The path cuts the corner of a wall between ${cell(from)} and ${cell(to)}.`,
  costlier: ({ given, right }) => `The path costs ${figure(given)}, but the cheapest costs ${figure(right)}.`,
  "wrong-length": ({ given, right }) =>
    `It answers ${figure(given)}, but the cheapest path costs ${figure(right)}.`,
  "missed-route": ({ right }) =>
    right === 0
      ? "It says that there is no route, but the start is the goal: a route that costs 0."
      : `It says that there is no route, but there is one that costs ${figure(right)}.`,
  "phantom-route": ({ given }) => `It answers ${figure(given)}, but there is no route.`,
  unreadable: ({ value }) => `It answers ${value}, which is neither a path nor a cost.`,
  threw: ({ error, line }) => `It throws “${error}”${onLine(line)}.`,
  "timed-out": ({ line }) => `It was still running at the time limit, and was stopped${onLine(line)}.`,
  missing: () => "The output ends before this maze’s answer, so the program may have crashed or hung here.",
};

const mistakes: Catalogue<TestMistake> = {
  "never-marks": () =>
    "It loops for ever when the goal cannot be reached. Usually cells are not marked as visited, so they return to " +
    "the queue, or the loop waits for the goal instead of ending when the queue is empty.",
  "endless-loop": () =>
    "On so small a maze, that is an endless loop. Check that each pass removes a cell from the queue, that cells are " +
    "marked as visited, and that the start is given no parent, or the walk back never ends.",
  "too-slow": () =>
    "It is in an endless loop, or it takes the same cells over and over. Mark each cell as visited, and skip those " +
    "that are.",
  "keeps-state": () =>
    "It solved its first maze, and failed the same maze later. Usually something outlives one maze, such as a global " +
    "visited set, a queue or a default argument. Make them afresh for each.",
  "never-finds": () =>
    "It never finds a route. Check that the answer is returned and not only printed, that cells are compared by value " +
    "(in JavaScript [0,1] === [0,1] is false), and which number stands for a wall.",
  "start-is-goal": () =>
    "It fails only when the start is the goal. Usually only neighbours are tested for being the goal. Test each cell " +
    "as it is taken, the start included.",
  unreachable: () =>
    "It fails only when the goal is unreachable. Usually it goes on to build an answer after the frontier has run " +
    "empty. Check that the goal was reached, and otherwise answer -1.",
  backward: () =>
    "Every path is right but backward. Parents lead from the goal to the start, so reverse the list.",
  "omits-ends": () =>
    "Every path is right but for a missing start or goal. Usually the walk back along the parents stops one cell early.",
  "counts-from-one": () => "Every path is right if rows and columns count from 1. Here they count from 0.",
  "lists-visits": () =>
    "It seems to list every cell that it visits, dead ends included. Note each cell’s parent, and follow those back " +
    "from the goal.",
  "counts-cells": () =>
    "Its answer is always one too many: it counts cells instead of steps. The start is a cell but not a step, so its " +
    "distance is 0.",
  "one-too-few": () =>
    "Its answer is always one too few. Usually the last step, into the goal, is not counted.",
  "charges-start": () =>
    "It always adds the start’s own cost. A cost is paid on entering a cell, so the start is free.",
  "charges-cell-left": () => "It pays for the cell that it leaves. A move costs what the cell entered costs.",
  "rough-diagonal": () =>
    "Its answers are out by about 1% at most. Usually a diagonal is priced at 1.4 or 1.41 instead of √2.",
  "counts-visits": () =>
    "Its answer is too high even where there is only one route. Usually one counter goes up for every cell taken. " +
    "Keep a distance for each cell: its parent’s plus one.",
  swapped: () =>
    "It fails as if rows and columns were swapped. A cell is (row, col), which is (y, x): look it up as " +
    "grid[row][col], and compare row with the number of rows.",
  "fixed-ends": () =>
    "It always heads for the bottom right corner. Search from the start that it is given to the goal that it is given.",
  "ignores-walls": () =>
    "It moves as if there were no walls. Check the test for a wall, and which number stands for one.",
  "cuts-corners": ({ diagonal }) =>
    `It cuts corners: every answer would be right if ${MOVES[diagonal]}. Test the two cells beside a diagonal move, ` +
    "as well as the one where it lands.",
  "other-diagonals": ({ diagonal }) =>
    `Every answer would be right if ${MOVES[diagonal]}. Change its moves, or test it under that rule.`,
  "missing-direction": ({ direction }) =>
    `It fails wherever a route has to go ${DIRECTIONS[direction]}. Look for a slip in the list of directions.`,
  "tight-bound": ({ edges }) =>
    `It never enters ${EDGES[edges]}, so a bound is off by one. A cell is inside when 0 <= row < rows and ` +
    "0 <= col < cols.",
  "loose-bound": ({ edges }) =>
    ({
      "top-left":
        "It fails only where the top or left edge is open. Usually an index goes negative: in Python, -1 wraps round " +
        "to the far side. Test that row >= 0 and col >= 0.",
      "bottom-right":
        "It fails only where the bottom or right edge is open. Usually a bound is off by one: test row < rows and " +
        "col < cols, not <=.",
      all:
        "It fails only where the maze has no wall round it. Check the bounds before looking a cell up: " +
        "0 <= row < rows and 0 <= col < cols.",
    })[edges],
  "ignores-costs": () =>
    "It always takes the fewest steps, whatever they cost. A plain queue orders cells by steps. Take the cell with the " +
    "lowest total cost instead, as Dijkstra’s algorithm does.",
  "stack-for-queue": () =>
    "It wanders even in an empty room. Usually that is a stack for a queue: it takes the newest cell, as pop() or " +
    "recursion does, where it should take the oldest or the cheapest.",
  "stops-when-added": () =>
    "It fails like a search that stops when the goal is added to the frontier. A cheaper way to the goal may still " +
    "come, so stop only when the goal is taken.",
  "never-improves": () =>
    "It fails like a search that never improves a waiting cell. When a cheaper way to a cell turns up, lower its " +
    "cost and change its parent, even though it has been seen.",
  overestimates: () =>
    "It fails like a search whose estimate overestimates. Rank cells by g + h, with an h that is never more than the " +
    "true cost: no weight, no squaring, and no Manhattan distance with diagonal moves.",
};

/** For failures that fit no one mistake. */
const causes: Partial<Record<Cause, string>> = {
  "illegal-move":
    "Check the directions, and that each cell’s parent is the cell that added it and is not changed later.",
  "wrong-ends":
    "Check the test for the goal, which must compare both row and column, and the walk back from there.",
  "missed-route":
    "Check what makes it skip a cell. Two cells may share one mark, as they do under keys such as row + col, or " +
    "a limit on the length of a route may be too low.",
  "not-cheapest":
    "Its routes are not always the cheapest. Check that the cheapest waiting cell is taken first, that a cheaper way " +
    "replaces a dearer one, and that no estimate overestimates.",
  unreadable:
    "Answer with a list of [row, col] pairs from start to goal, or with one number, and with -1 for no route.",
};

export const en = {
  folder: "en",
  findings,
  mistakes,
  causes,
  sections: {
    queue: "The queue",
    wayBack: "The way back",
    notShort: "A path, but not a short one",
    bfsFails: "Where BFS fails",
    cheapestFirst: "Cheapest first",
    estimates: "g, h and f",
    notVisited: "“Not in the queue” is not “not visited”",
    squeezing: "Squeezing between walls",
    swapped: "x and y swapped",
  },
};

export type TestWords = typeof en;
