// Called from crates/wasm. Each `pairs` and `to` is a view of wasm memory, valid only during the call.
import { MazeError } from "./error.ts";
import type { Said } from "./said.ts";
import type { Cell, Path, Solution } from "./types.ts";

export function newError(code: MazeError["code"], { message, detail, line, column }: Said): MazeError {
  return Object.assign(new MazeError(code, message, { detail }), line === undefined ? {} : { line, column });
}

export function copyArray(from: ArrayLike<number>, to: { set(from: ArrayLike<number>): void }): void {
  to.set(from);
}

export function newCells(pairs: Uint32Array): Cell[] {
  const cells = new Array<Cell>(pairs.length >> 1);
  for (let at = 0; at < cells.length; at++) {
    cells[at] = { row: pairs[2 * at] as number, col: pairs[2 * at + 1] as number };
  }
  return cells;
}

function newPath(pairs: Uint32Array, cost: number): Path {
  const cells = newCells(pairs);
  return { cells, steps: cells.length - 1, cost };
}

export function newSolution(
  truncated: boolean,
  optimal: boolean,
  algorithm: Solution["algorithm"],
  expanded: number,
  maxFrontier: number,
): Solution {
  return { paths: [], truncated, optimal, algorithm, stats: { expanded, maxFrontier } };
}

export function addPath(solution: Solution, pairs: Uint32Array, cost: number): void {
  solution.paths.push(newPath(pairs, cost));
}

export function setClosest(solution: Solution, pairs: Uint32Array, cost: number): void {
  solution.closest = newPath(pairs, cost);
}

export function setOrder(solution: Solution, pairs: Uint32Array): void {
  solution.order = newCells(pairs);
}

/** From digits in base 2³², least significant first. Printing a number that long would cost wasm 25 KB. */
export function toBigInt(digits: Iterable<number>): bigint {
  return [...digits].reduceRight((number, digit) => (number << 32n) | BigInt(digit), 0n);
}
