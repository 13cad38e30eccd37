// For the element's own methods, which refuse as the package does.
import { readCell as readInWasm, wrongValue } from "#wasm";
import type { MazeError } from "./error.ts";
import { guard } from "./guard.ts";
import type { Cell } from "./types.ts";

export function refuse(code: MazeError["code"], name: string, expected: string, value: unknown): never {
  throw guard(() => wrongValue(code, name, expected, value));
}

/** A `CellInput`, which may yet be outside the grid. */
export const readCell = (value: unknown): Cell => guard(() => readInWasm(value));
