import { isInteger, readCell, readFlag, readOptionalWord, readWord, refuse } from "./check.ts";
import { MazeError } from "./error.ts";
import type { SolveOptions } from "./types.ts";

export const SOLVE_OPTIONS: readonly (keyof SolveOptions)[] = [
  "goals",
  "algorithm",
  "diagonal",
  "moveCost",
  "heuristic",
  "heuristicWeight",
  "bidirectional",
  "neighborOrder",
  "tieBreak",
  "maxPaths",
  "closest",
  "recordOrder",
];

const MAX_GOALS = 2 ** 24;
/** Nine are enough for Rust to name the one that is repeated. */
const MAX_DIRECTIONS = 9;

/** The object that crates/wasm/src/question.rs reads. It holds none of the caller's own objects. */
export function readQuestion(start: unknown, mode: unknown, options: Record<string, unknown>): object {
  const { goals, heuristicWeight, neighborOrder, maxPaths } = options;
  const { bidirectional = false, closest = false, recordOrder = false } = options;
  if (heuristicWeight !== undefined && typeof heuristicWeight !== "number") {
    refuse("invalid-option", "heuristicWeight", "a number", heuristicWeight);
  }
  if (maxPaths !== undefined && maxPaths !== Number.POSITIVE_INFINITY && !isInteger(maxPaths, 1)) {
    refuse("invalid-option", "maxPaths", "a positive integer or Infinity", maxPaths);
  }
  if (typeof mode !== "string") {
    refuse("invalid-option", "The mode", '"shortest", "all-exits", "all-shortest" or "all-paths"', mode);
  }
  const hasGoals = goals !== undefined && goals !== "border";
  return {
    cells: readCells(start, hasGoals ? readGoalList(goals) : []),
    hasStart: start !== null,
    hasGoals,
    toBorder: goals === "border",
    settings: reuseIfSame({
      mode: readWord(mode, "The mode"),
      algorithm: readOptionalWord(options.algorithm, "algorithm"),
      diagonal: readOptionalWord(options.diagonal, "diagonal"),
      moveCost: readOptionalWord(options.moveCost, "moveCost"),
      heuristic: readOptionalWord(options.heuristic, "heuristic"),
      heuristicWeight,
      bidirectional: readFlag(bidirectional, "bidirectional"),
      neighborOrder: neighborOrder === undefined ? undefined : readDirections(neighborOrder),
      tieBreak: readOptionalWord(options.tieBreak, "tieBreak"),
      maxPaths,
      closest: readFlag(closest, "closest"),
      recordOrder: readFlag(recordOrder, "recordOrder"),
    }),
  };
}

let lastSettings: Record<string, unknown> = {};

/** Parsing settings costs more than a short search, and Rust skips it for the object that it parsed last. */
function reuseIfSame(settings: Record<string, unknown>): object {
  for (const key in settings) {
    if (settings[key] !== lastSettings[key]) lastSettings = settings;
  }
  return lastSettings;
}

function readGoalList(goals: unknown): unknown[] {
  if (!Array.isArray(goals)) refuse("invalid-option", "goals", 'an array of cells or "border"', goals);
  if (goals.length > MAX_GOALS) {
    throw new MazeError("too-large", `${goals.length} goals are past the limit of 16,777,216.`);
  }
  if (typeof goals[0] === "number") {
    throw new MazeError("invalid-cell", "goals is a list of cells. Write a single goal as [[row, col]].");
  }
  return goals;
}

/** The row and column of the start, unless it is null, and then of each goal. */
function readCells(start: unknown, goals: unknown[]): Uint32Array {
  const starts = start === null ? 0 : 1;
  const count = starts + goals.length;
  const pairs = new Uint32Array(2 * count);
  for (let at = 0; at < count; at++) {
    const { row, col } =
      at < starts ? readCell(start, "The start") : readCell(goals[at - starts], "The goal");
    pairs[2 * at] = row;
    pairs[2 * at + 1] = col;
  }
  return pairs;
}

function readDirections(order: unknown): string[] {
  if (!Array.isArray(order)) refuse("invalid-option", "neighborOrder", 'an array such as ["N", "E"]', order);
  const length = Math.min(order.length, MAX_DIRECTIONS);
  return Array.from({ length }, (_, at) => readWord(order[at], "Each direction in neighborOrder"));
}
