// Each form of grid, checked and copied into wasm. Sizes are checked before anything is allocated.

import { checkNumbers, checkSize, MazeHandle } from "#wasm";
import { isInteger, isList, isRecord, readOptionalWord, refuse, show } from "./check.ts";
import { MazeError } from "./error.ts";
import { checkTextSize, MAX_TEXT_BYTES } from "./text-limit.ts";

const MAX_COST = 65535;

export function readNumbers(options: Record<string, unknown>): string | undefined {
  const numbers = readOptionalWord(options.numbers, "numbers");
  if (numbers !== undefined) checkNumbers(numbers);
  return numbers;
}

/** Any `GridInput` but a Maze. */
export function readGrid(grid: unknown, numbers: string | undefined): MazeHandle {
  if (typeof grid === "string") return readText(grid, numbers);
  if (Array.isArray(grid))
    return typeof grid[0] === "string" ? readLines(grid, numbers) : readRows(grid, numbers);
  if (isRecord(grid) && "walls" in grid) return readFlat(grid);
  refuseGrid(grid);
}

export function refuseGrid(grid: unknown): never {
  const forms = "maze text, an array of rows, a Maze or { rows, cols, walls: new Uint8Array(rows * cols) }";
  refuse("invalid-grid", "The grid", forms, grid);
}

function readText(text: string, numbers: string | undefined): MazeHandle {
  checkTextSize(text.length);
  if (3 * text.length > MAX_TEXT_BYTES) checkTextSize(utf8Length(text));
  return MazeHandle.fromText(new TextEncoder().encode(text), numbers);
}

function utf8Length(text: string): number {
  let bytes = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    // A surrogate is half of four bytes.
    if (unit >= 0x80) bytes += unit < 0x800 || unit >> 11 === 0x1b ? 1 : 2;
  }
  return bytes;
}

function readLines(lines: unknown[], numbers: string | undefined): MazeHandle {
  checkSize(lines.length, 1);
  let length = lines.length - 1;
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row];
    if (typeof line !== "string") refuse("invalid-grid", `Row ${row}`, "a string, as row 0 is", line);
    length += line.length;
  }
  checkTextSize(length);
  return readText(lines.join("\n"), numbers);
}

function readRows(grid: unknown[], numbers: string | undefined): MazeHandle {
  const rows = grid.length;
  checkSize(rows, 1);
  const cols = rowAt(grid, 0).length;
  checkSize(rows, cols);
  const values = new Uint16Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const entries = rowAt(grid, row, cols);
    const col = copyNumbers(entries, values, row * cols, cols, MAX_COST);
    if (col === cols) continue;
    if (typeof entries[col] === "string") return readSymbols(grid, rows, cols, numbers);
    const expected = "an integer from 0 to 65535, a boolean or one character";
    refuse("invalid-grid", `The entry at (${row},${col})`, expected, entries[col]);
  }
  return MazeHandle.fromNumbers(rows, cols, values, numbers);
}

function rowAt(grid: unknown[], row: number, cols?: number): ArrayLike<unknown> {
  const entries = grid[row];
  if (typeof entries === "number") {
    throw new MazeError(
      "invalid-grid",
      `Row ${row} is a number. Give a flat array as { rows, cols, walls }.`,
    );
  }
  if (typeof entries !== "string" && !isList(entries))
    refuse("invalid-grid", `Row ${row}`, "an array", entries);
  if (cols !== undefined && entries.length !== cols) {
    const lengths = `row ${row} has length ${entries.length}, but row 0 has length ${cols}`;
    throw new MazeError("invalid-grid", `The grid is ragged: ${lengths}. Make them equal.`);
  }
  return entries;
}

/**
 * Copies booleans and integers up to `mask`, which is all ones in binary.
 * Returns how many came before the first entry that is neither.
 */
function copyNumbers(from: ArrayLike<unknown>, to: Uint16Array, offset: number, count: number, mask: number) {
  for (let at = 0; at < count; at++) {
    const entry = from[at];
    if (typeof entry === "number" && (entry & mask) === entry) to[offset + at] = entry;
    else if (typeof entry === "boolean") to[offset + at] = entry ? 1 : 0;
    else return at;
  }
  return count;
}

/** Rows of characters, perhaps among digits, as in `["S", 0, 1]`. */
function readSymbols(grid: unknown[], rows: number, cols: number, numbers: string | undefined): MazeHandle {
  const codePoints = new Uint32Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const entries = rowAt(grid, row, cols);
    for (let col = 0; col < cols; col++) {
      const entry = entries[col];
      const symbol = isInteger(entry, 0, 9) || typeof entry === "boolean" ? String(Number(entry)) : entry;
      // U+FE0F only asks for an emoji to be drawn in colour.
      if (typeof symbol !== "string" || (symbol.length !== 1 && !/^.\ufe0f?$/u.test(symbol))) {
        const fix =
          "Among characters, each entry is one character or digit; otherwise make them all numbers.";
        throw new MazeError("invalid-grid", `The entry at (${row},${col}) is ${show(entry)}. ${fix}`);
      }
      codePoints[row * cols + col] = symbol.codePointAt(0) as number;
    }
  }
  return MazeHandle.fromSymbols(rows, cols, codePoints, numbers);
}

function readFlat({ rows, cols, walls, costs }: Record<string, unknown>): MazeHandle {
  if (!isInteger(rows, 0)) refuse("invalid-grid", "rows", "a positive integer", rows);
  if (!isInteger(cols, 0)) refuse("invalid-grid", "cols", "a positive integer", cols);
  checkSize(rows, cols);
  const wallValues = readFlatArray(walls, "walls", rows * cols, 1, "0 or 1");
  if (costs === undefined) return MazeHandle.fromWalls(rows, cols, wallValues);
  const expected = "an integer from 1 to 65535";
  const costValues = readFlatArray(costs, "costs", rows * cols, MAX_COST, expected);
  const given = costs as ArrayLike<unknown>;
  const bad = costValues.findIndex((cost, at) => cost !== given[at] || (cost === 0 && wallValues[at] === 0));
  if (bad >= 0) refuse("invalid-grid", `costs[${bad}]`, expected, given[bad]);
  return MazeHandle.fromWalls(rows, cols, wallValues, costValues);
}

function readFlatArray(list: unknown, name: string, count: number, mask: number, expected: string) {
  if (!isList(list)) refuse("invalid-grid", name, "an array", list);
  if (list.length !== count) refuse("invalid-grid", `${name}.length`, `rows × cols, ${count}`, list.length);
  const values = new Uint16Array(count);
  const at = copyNumbers(list, values, 0, count, mask);
  return at === count ? values : refuse("invalid-grid", `${name}[${at}]`, expected, list[at]);
}

export function readImage(image: unknown): MazeHandle {
  if (typeof image !== "object" || image === null) {
    refuse("invalid-grid", "The image", "an ImageData or { width, height, data }", image);
  }
  const { width, height, data } = image as Record<string, unknown>;
  if (!isInteger(width, 0)) refuse("invalid-grid", "The image's width", "a positive integer", width);
  if (!isInteger(height, 0)) refuse("invalid-grid", "The image's height", "a positive integer", height);
  checkSize(height, width);
  if (!isList(data)) refuse("invalid-grid", "The image's data", "an array of RGBA bytes", data);
  const count = 4 * width * height;
  if (data.length !== count)
    refuse("invalid-grid", "data.length", `4 × width × height, ${count}`, data.length);
  if (data instanceof Uint8Array || data instanceof Uint8ClampedArray) {
    return MazeHandle.fromImage(width, height, new Uint8Array(data.buffer, data.byteOffset, count));
  }
  const bytes = new Uint8Array(count);
  for (let at = 0; at < count; at++) {
    const byte = data[at];
    bytes[at] = isInteger(byte, 0, 255) ? byte : refuse("invalid-grid", `data[${at}]`, "from 0 to 255", byte);
  }
  return MazeHandle.fromImage(width, height, bytes);
}
