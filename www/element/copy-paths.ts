// A thousand paths of a large maze are 100 MB of text, which is written a slice at a time.
import type { State } from "../model/model.ts";
import { tryToCopy } from "./clipboard.ts";

/** In characters. It takes a few milliseconds to write, and fits in a text field. */
const SLICE = 500_000;

/** What the clipboard refused: the text of the first so many paths. */
export interface Refused {
  text: string;
  count: number;
}

function slice(state: State, from: number, end: number): Refused {
  const lines: string[] = [];
  for (let length = 0; length < SLICE && from + lines.length < end; ) {
    const line = state.queries.pathText(from + lines.length);
    lines.push(line);
    length += line.length;
  }
  return { text: lines.join("\n"), count: lines.length };
}

async function gather(state: State, from: number, end: number, isCurrent: () => boolean): Promise<Blob> {
  const parts: Blob[] = [];
  for (let next = from; next < end; ) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!isCurrent()) throw new Error("The paths changed while they were being copied.");
    const { text, count } = slice(state, next, end);
    parts.push(new Blob([next > from ? "\n" : "", text]));
    next += count;
  }
  return new Blob(parts, { type: "text/plain" });
}

/** Copies the paths from number `from` up to `end`, a line each, for as long as they are still on show. */
export async function copyPaths(
  state: State,
  from: number,
  end: number,
  isCurrent: () => boolean,
): Promise<Refused | undefined> {
  const first = slice(state, from, end);
  if (from + first.count === end) return (await tryToCopy(first.text)) ? undefined : first;
  try {
    // The clipboard must be asked during the click, but it will wait for the text.
    await navigator.clipboard.write([
      new ClipboardItem({ "text/plain": gather(state, from, end, isCurrent) }),
    ]);
    return undefined;
  } catch {
    return first;
  }
}
