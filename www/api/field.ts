import { indexOfCell } from "#wasm";
import { guard } from "./guard.ts";
import type { Field } from "./types.ts";

/** A field as it leaves wasm. It is copied out, so that a game can make one a frame and free nothing. */
interface FieldData {
  costs: Float64Array;
  /** Each cell's first move, as a place among the pairs of `offsets`. Where there is none, it is past the end. */
  headings: Uint8Array;
  /** Each direction's change in row and in column. */
  offsets: Int32Array;
}

export function fieldOf({ costs, headings, offsets }: FieldData, rows: number, cols: number): Field {
  return {
    costs,
    next(cell) {
      const index = guard(() => indexOfCell(cell, rows, cols));
      const pair = 2 * (headings[index] as number);
      if (pair >= offsets.length) return null;
      return {
        row: Math.floor(index / cols) + (offsets[pair] as number),
        col: (index % cols) + (offsets[pair + 1] as number),
      };
    },
  };
}
