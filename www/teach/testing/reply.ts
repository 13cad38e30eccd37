// What a solver returned, as the typed value that Rust judges. Workers use this too, so it needs no wasm.
import type { TestReply } from "#rust/TestReply.ts";

const LONGEST_SHOWN = 60;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

const isIndex = (value: unknown): value is number => typeof value === "number" && (value | 0) === value;

function cellOf(value: unknown): [number, number] | undefined {
  const { row, col } = Object(value);
  const pair = isList(value) ? Array.from(value) : [row, col];
  // `| 0` turns -0 into 0.
  return pair.length === 2 && isIndex(pair[0]) && isIndex(pair[1]) ? [pair[0] | 0, pair[1] | 0] : undefined;
}

/** A value on one line, much as a console shows it. */
export function shown(value: unknown): string {
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  if (value instanceof Promise) return "Promise {…}";
  if (value instanceof Error) return String(value);
  const plain = (_: string, part: unknown) =>
    part instanceof Set || part instanceof Map ? [...part] : typeof part === "bigint" ? Number(part) : part;
  try {
    return JSON.stringify(value, plain);
  } catch {
    // It holds itself.
    return Object.prototype.toString.call(value);
  }
}

export function replyOf(value: unknown): TestReply {
  if (typeof value === "bigint") return replyOf(Number(value));
  if (value === null || value === undefined || value === -1 || value === Infinity)
    return { kind: "no-route" };
  if (typeof value === "number" && Number.isFinite(value)) return { kind: "length", length: value };
  if (isList(value)) {
    const cells = Array.from(value, cellOf);
    if (cells.length === 0) return { kind: "no-route" };
    if (cells.every((cell) => cell !== undefined)) return { kind: "path", cells };
  }
  const text = shown(value);
  return {
    kind: "unreadable",
    value: text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text,
  };
}
