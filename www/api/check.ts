// wasm-bindgen coerces its arguments (1.5 becomes 1, and -1 four billion), so every value is checked here first.
import { MazeError } from "./error.ts";
import type { Cell } from "./types.ts";

type Code = MazeError["code"];

/** Longer than any keyword, and than any text that a message quotes. */
const LONGEST_WORD = 48;

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/** A value as a message shows it. None of the value's own code is asked to describe it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return "a BigInt";
  if (typeof value === "symbol" || typeof value === "function") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  const kind = kindOf(value);
  return kind === "Object" ? "an object" : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

export function refuse(code: Code, name: string, expected: string, value: unknown): never {
  throw new MazeError(code, `${name} must be ${expected}, not ${show(value)}.`);
}

/** An object whose content is its properties, which a Map's or an array's is not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    (value.constructor === Object || kindOf(value) === "Object")
  );
}

export function isInteger(value: unknown, least: number, most = Number.POSITIVE_INFINITY): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && value !== null && isInteger((value as ArrayLike<unknown>).length, 0);
}

/** An options object with no key but the known ones. */
export function readOptions(options: unknown, known: readonly string[]): Record<string, unknown> {
  if (options === undefined) return {};
  if (!isRecord(options)) refuse("invalid-option", "The options", "an object", options);
  for (const key of Object.keys(options)) {
    if (!known.includes(key) && options[key] !== undefined) {
      throw new MazeError("invalid-option", `Unknown option ${show(key)}. Use one of: ${known.join(", ")}.`);
    }
  }
  return options;
}

/** A keyword. Rust knows which ones exist. */
export function readWord(value: unknown, name: string): string {
  if (typeof value !== "string") refuse("invalid-option", name, "a string", value);
  return value.length > LONGEST_WORD ? value.slice(0, LONGEST_WORD) : value;
}

export function readOptionalWord(value: unknown, name: string): string | undefined {
  return value === undefined ? undefined : readWord(value, name);
}

export function readFlag(value: unknown, name: string): boolean {
  return typeof value === "boolean" ? value : refuse("invalid-option", name, "true or false", value);
}

/** A `CellInput`, which may yet be outside the grid. `role` begins the message: "The start", say. */
export function readCell(value: unknown, role = "The cell"): Cell {
  let row: unknown;
  let col: unknown;
  if (Array.isArray(value) && value.length === 2) {
    row = value[0];
    col = value[1];
  } else if (isRecord(value) && ("row" in value || "col" in value)) {
    ({ row, col } = value);
  } else if (isRecord(value) && "x" in value && "y" in value) {
    throw new MazeError(
      "invalid-cell",
      `${role} is an {x, y} point. Write { row: y, col: x }, or convert a world position with cellAt().`,
    );
  } else {
    refuse("invalid-cell", role, "[row, col] or { row, col }", value);
  }
  if (!Number.isInteger(row)) refuse("invalid-cell", `${role}'s row`, "an integer", row);
  if (!Number.isInteger(col)) refuse("invalid-cell", `${role}'s col`, "an integer", col);
  if (!isInteger(row, 0, 2 ** 32 - 1) || !isInteger(col, 0, 2 ** 32 - 1)) {
    throw new MazeError("invalid-cell", `${role} (${row},${col}) is outside the grid. Count from 0.`);
  }
  return { row, col };
}
