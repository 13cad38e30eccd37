import { readOptions, refuse } from "./check.ts";
import type { MazeError } from "./error.ts";

const isReal = (value: unknown): value is number => Number.isFinite(value);

export function readPoint(point: unknown, name: string, code: MazeError["code"]): { x: number; y: number } {
  if (typeof point !== "object" || point === null) refuse(code, name, "{ x, y }", point);
  const { x, y } = point as Record<string, unknown>;
  if (!isReal(x)) refuse(code, `${name}.x`, "a finite number", x);
  if (!isReal(y)) refuse(code, `${name}.y`, "a finite number", y);
  return { x, y };
}

export function readFrame(frame: unknown): { origin: { x: number; y: number }; cellSize: number } {
  const { origin = { x: 0, y: 0 }, cellSize = 1 } = readOptions(frame, ["origin", "cellSize"]);
  if (!isReal(cellSize) || cellSize <= 0) refuse("invalid-option", "cellSize", "a positive number", cellSize);
  return { origin: readPoint(origin, "origin", "invalid-option"), cellSize };
}
