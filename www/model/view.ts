// The shapes of crates/board/src/view. Rust's `None` arrives as `undefined`.
import type { Said } from "../api/said.ts";
import type { Algorithm, Mode, SolveOptions } from "../api/types.ts";

export type Place = readonly [row: number, col: number];
export type Exercise = "next-cell" | "draw-path" | "check";
export type Tool = "wall" | "erase" | "cost" | "start" | "goal" | "inspect" | "pan";
export type Risk = "depth-first" | "greedy" | "unequal-moves" | "overestimate" | "weighted";
type Obstacle = "no-start" | "jumps-over-costs" | "cannot-list";
export type Reason =
  | "alone"
  | "front-of-queue"
  | "top-of-stack"
  | "lowest-priority"
  | "tie-lower-estimate"
  | "tie-arrived-first"
  | "tie-arrived-last";

export interface Known {
  cell: Place;
  g: number;
  h?: number;
  f?: number;
  news?: "added" | "improved";
}

export interface PathView {
  goal: Place;
  steps: number;
  cost: number;
  foundAt?: number;
}

export interface Outcome {
  method: Exclude<Algorithm, "auto">;
  heuristic: NonNullable<SolveOptions["heuristic"]>;
  isBidirectional: boolean;
  isBacktracking: boolean;
  isCutShort: boolean;
  maxFrontier: number;
  risk?: Risk;
  cheapest?: number;
  pathCount: number;
  listedCells: number;
  isTruncated: boolean;
  /** In base 2³², least significant digit first. */
  total?: number[];
  first?: PathView;
  closest?: PathView;
}

export interface LaneView {
  algorithm: Algorithm;
  status: "searching" | "done" | "failed" | "cancelled";
  obstacle?: Obstacle;
  refusal?: Said;
  expanded: number;
  outcome?: Outcome;
}

export interface StepView {
  action: "begin" | "take" | "advance" | "retreat";
  subject?: Known;
  isBackward: boolean;
  reason: Reason;
  rival?: Known;
  offered: Known[];
  isGoal: boolean;
  isLast: boolean;
  pathsFound: number;
  bound?: number;
}

export interface CellView {
  cell: Place;
  state: "wall" | "open" | "waiting" | "explored";
  isStart: boolean;
  isGoal: boolean;
  cost: number;
  known?: Known;
  parent?: Place;
  discovered?: number;
}

type Verdict =
  | "right"
  | "wall"
  | "already-taken"
  | "not-reached"
  | "later"
  | "other-side"
  | "wrong-move"
  | "wrong-start"
  | "outside"
  | "not-adjacent"
  | "no-diagonals"
  | "cuts-corner"
  | "unfinished"
  | "detour"
  | "out-of-order"
  | "stops-early"
  | "runs-on"
  | "wrong-length"
  | "missed-route";

type Cause = "swapped" | "from-one" | "cells-counted" | "tie-break" | "neighbor-order";

export interface Feedback {
  isCorrect: boolean;
  subject: "cell" | "path" | "order" | "length";
  verdict: Verdict;
  cell?: Place;
  before?: Place;
  expected?: Place;
  at: number;
  figures?: [given: number, right: number];
  contest?: [guess: Known, first: Known, reason: Reason];
  causes: [Cause, setting: string][];
}

export interface QuizView {
  exercise: Exercise;
  isRevealed: boolean;
  isFinished: boolean;
  answers: number;
  mistakes: number;
  stepsDone: number;
  rightFirstTime: number;
  moves: number;
  feedback?: Feedback;
}

export interface TableRow {
  step: number;
  taken?: Known;
  frontier: Place[];
}

export interface View {
  rows: number;
  cols: number;
  settings: [key: string, value: string][];
  mode: Mode;
  directions: string[];
  exitsOnBorder: boolean;
  hasCosts: boolean;
  canUndo: boolean;
  canRedo: boolean;
  isEdited: boolean;
  isZoomed: boolean;
  isSearching: boolean;
  isPlaying: boolean;
  step: number;
  stepCount: number;
  lanes: [LaneView, ...LaneView[]];
  lane: number;
  now?: StepView;
  hovered?: Place;
  inspected?: Place;
  chosenPath?: number;
  quiz?: QuizView;
}

export const NOWHERE = new Uint32Array();

export const focusedLane = (view: View): LaneView => view.lanes[view.lane] ?? view.lanes[0];

export const isSamePlace = (one?: Place, other?: Place) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

/** What a search keeps its waiting cells in. */
type Store = "queue" | "stack" | "priority" | "path";

export function storeOf({ method, isBacktracking }: Outcome): Store {
  if (isBacktracking) return "path";
  return method === "bfs" ? "queue" : method === "dfs" ? "stack" : "priority";
}

/** Whether a search takes an estimate. */
export const isInformed = ({ method }: Outcome) => !["bfs", "dfs", "dijkstra"].includes(method);

/** Seeking here goes to the end, however long the search turns out to be. */
export const LAST_STEP = 2 ** 32 - 1;
