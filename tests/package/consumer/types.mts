// Compiles only while code written against the released types still does.
import * as now from "mazewalk";
import type * as then from "./released.js";

type Fits<From extends To, To> = [From, To];

/** Methods are compared loosely, so each is restated as a function, whose parameters are compared strictly. */
type Strict<T> = { [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => R : T[K] };

export type Values = [
  Fits<typeof now, Pick<typeof then, "solve" | "solveGraph" | "Maze">>,
  Fits<Strict<now.Maze>, Strict<then.Maze>>,
  Fits<Strict<typeof now.Maze>, Strict<typeof then.Maze>>,
  Fits<now.MazeError, then.MazeError>,
];

export type Inputs = [
  Fits<then.CellInput, now.CellInput>,
  Fits<then.GridInput, now.GridInput>,
  Fits<then.Mode, now.Mode>,
  Fits<then.Algorithm, now.Algorithm>,
  Fits<then.Direction, now.Direction>,
  Fits<then.Graph, now.Graph>,
  Fits<then.SolveOptions, now.SolveOptions>,
  Fits<then.ReadOptions, now.ReadOptions>,
  Fits<then.WorldFrame, now.WorldFrame>,
];

export type Results = [
  Fits<now.Cell, then.Cell>,
  Fits<now.Path, then.Path>,
  Fits<now.Solution, then.Solution>,
];

/** A type still fits after it loses an optional key. */
export type Keys = [
  Fits<keyof then.SolveOptions, keyof now.SolveOptions>,
  Fits<keyof then.ReadOptions, keyof now.ReadOptions>,
  Fits<keyof then.WorldFrame, keyof now.WorldFrame>,
  Fits<keyof then.Solution, keyof now.Solution>,
  Fits<keyof then.MazeError, keyof now.MazeError>,
];

// `any` would fit everything above.
// @ts-expect-error: an algorithm is not a mode
now.solve("S.G", null, "astar");
// @ts-expect-error: a point is not a cell
new now.Maze("S.G").isWall({ x: 0, y: 0 });
