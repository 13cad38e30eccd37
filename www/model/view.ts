// What the board shows. Its types are generated from crates/board/src/view, and Rust's `None` arrives as `undefined`.
import type { LaneView } from "#rust/LaneView.ts";
import type { View as BoardView } from "#rust/View.ts";

export type { Algorithm } from "#rust/Algorithm.ts";
export type { CellView } from "#rust/CellView.ts";
export type { CodeLine } from "#rust/CodeLine.ts";
export type { Exercise } from "#rust/Exercise.ts";
export type { Feedback } from "#rust/Feedback.ts";
export type { Hold } from "#rust/Hold.ts";
export type { Known } from "#rust/Known.ts";
export type { Method } from "#rust/Method.ts";
export type { Mode } from "#rust/Mode.ts";
export type { Outcome } from "#rust/Outcome.ts";
export type { PathView } from "#rust/PathView.ts";
export type { QuizView } from "#rust/QuizView.ts";
export type { StepView } from "#rust/StepView.ts";
export type { TableRow } from "#rust/TableRow.ts";
export type { LaneView };

/** There is always a first lane. */
export type View = Omit<BoardView, "lanes"> & { lanes: [LaneView, ...LaneView[]] };
/** A cell, or a node by its name. */
export type Place = readonly [row: number, col: number] | string;

export const MAZE_TOOLS = ["wall", "erase", "cost", "start", "goal"] as const;
export const GRAPH_TOOLS = ["select", "node", "edge", "erase", "start", "goal"] as const;
export type Tool = (typeof MAZE_TOOLS | typeof GRAPH_TOOLS)[number] | "inspect" | "pan";

/** The tools that edit what is on show. The first is the one in hand at the outset. */
export const editingTools = (view?: View): readonly [Tool, ...Tool[]] =>
  view?.graph ? GRAPH_TOOLS : MAZE_TOOLS;

/** A maze has a node for each cell. */
export const nodeCount = ({ graph, rows, cols }: View) => graph?.nodeCount ?? rows * cols;

/** Whether it is one graph, small enough to be read at half the width. */
export const leavesRoomForTree = ({ graph, lanes }: View) =>
  graph !== undefined && graph.nodeCount <= 10 && lanes.length === 1;

export const focusedLane = (view: View): LaneView => view.lanes[view.lane] ?? view.lanes[0];

export const isSamePlace = (one?: Place, other?: Place) =>
  typeof one === "object" && typeof other === "object"
    ? one[0] === other[0] && one[1] === other[1]
    : one === other;

/** Seeking here goes to the end, however long the search turns out to be. */
export const LAST_STEP = 2 ** 32 - 1;
