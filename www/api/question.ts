import { Question } from "#wasm";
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

/** A checked query. It holds none of the caller's own objects. */
export function readQuestion(start: unknown, mode: unknown, options: Record<string, unknown>) {
  const { goals, heuristicWeight, neighborOrder, maxPaths } = options;
  const { bidirectional = false, closest = false, recordOrder = false } = options;
  if (heuristicWeight !== undefined && typeof heuristicWeight !== "number") {
    refuse("invalid-option", "heuristicWeight", "a number", heuristicWeight);
  }
  if (maxPaths !== undefined && maxPaths !== Number.POSITIVE_INFINITY && !isInteger(maxPaths, 1)) {
    refuse("invalid-option", "maxPaths", "a positive integer or Infinity", maxPaths);
  }
  if (typeof mode === "object" && mode !== null) {
    throw new MazeError(
      "invalid-option",
      'The mode comes after the start. Write "shortest", { goals: [goal] }.',
    );
  }
  if (typeof options.diagonal === "boolean") {
    const rules = '"never", "no-corner-cutting", "one-corner" or "always"';
    refuse("invalid-option", "diagonal", rules, options.diagonal);
  }
  if (typeof mode !== "string") {
    refuse("invalid-option", "The mode", '"shortest", "all-exits", "all-shortest" or "all-paths"', mode);
  }
  const hasGoals = goals !== undefined && goals !== "border";
  if (hasGoals) checkGoalList(goals);
  return {
    start: start === null ? undefined : readCell(start, "The start"),
    goals: hasGoals ? readGoals(goals as unknown[]) : undefined,
    toBorder: goals === "border",
    settings: [
      heuristicWeight,
      maxPaths as number | undefined,
      readFlag(bidirectional, "bidirectional"),
      readFlag(closest, "closest"),
      readFlag(recordOrder, "recordOrder"),
    ] as const,
    words: [
      readWord(mode, "The mode"),
      readOptionalWord(options.algorithm, "algorithm"),
      readOptionalWord(options.diagonal, "diagonal"),
      readOptionalWord(options.moveCost, "moveCost"),
      readOptionalWord(options.heuristic, "heuristic"),
      readOptionalWord(options.tieBreak, "tieBreak"),
      ...(neighborOrder === undefined ? [] : readDirections(neighborOrder)),
    ],
  };
}

type Checked = ReturnType<typeof readQuestion>;

/** The option that each of `words` is for. Any more are directions. */
const WORD_OPTIONS = ["mode", "algorithm", "diagonal", "moveCost", "heuristic", "tieBreak"];

/** Parsing words costs more than a short search, so the last question is used again where it can be. */
let last: [Checked, Question] | undefined;

const areSame = (one: readonly unknown[], other: readonly unknown[]) =>
  one.length === other.length && one.every((item, at) => item === other[at]);

function parse(checked: Checked): Question {
  if (last && areSame(last[0].words, checked.words) && areSame(last[0].settings, checked.settings))
    return last[1];
  const question = new Question(...checked.settings);
  try {
    checked.words.forEach((word, at) => {
      if (word !== undefined) question.choose(WORD_OPTIONS[at] ?? "neighborOrder", word);
    });
  } catch (error) {
    question.free();
    throw error;
  }
  last?.[1].free();
  last = [{ ...checked, goals: undefined }, question];
  return question;
}

/** Hands `answer` the query in the form that Rust takes. It must not run any of the caller's code. */
export function ask<T>(checked: Checked, answer: (question: Question) => T): T {
  const { start, goals, toBorder } = checked;
  const question = parse(checked);
  try {
    question.begin(start !== undefined, start?.row ?? 0, start?.col ?? 0, toBorder);
    if (goals) question.endAt(goals);
    return answer(question);
  } catch (error) {
    // A trap leaves the question borrowed for good.
    if (!(error instanceof MazeError)) last = undefined;
    throw error;
  }
}

function checkGoalList(goals: unknown): void {
  if (!Array.isArray(goals))
    refuse("invalid-option", "goals", 'an array of cells, such as [goal], or "border"', goals);
  if (goals.length > MAX_GOALS) {
    throw new MazeError("too-large", `${goals.length} goals are past the limit of 16,777,216.`);
  }
  if (typeof goals[0] === "number") {
    throw new MazeError("invalid-cell", "goals is a list of cells. Write a single goal as [[row, col]].");
  }
}

/** The row and column of each goal. */
function readGoals(goals: unknown[]): Uint32Array {
  const pairs = new Uint32Array(2 * goals.length);
  for (let at = 0; 2 * at < pairs.length; at++) {
    const { row, col } = readCell(goals[at], "The goal");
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
