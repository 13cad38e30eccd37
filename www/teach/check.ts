import type { Marked } from "#rust/Marked.ts";
import { checkAnswer } from "#wasm";
import { MazeError } from "../api/error.ts";
import { guard } from "../api/guard.ts";
import { checkTextSize } from "../api/text-limit.ts";
import type { Cause } from "./types.ts";
import { describeMarked } from "./words/marking.ts";

/**
 * Marks what a program printed for a maze's or a graph's scene: a path, a length or an order of visits.
 *
 * Right is whatever a correct program could print. The scene's algorithm (default bfs) binds; its neighbour order,
 * tie-break and conventions bind only where it states them. So under dfs or greedy any legal path is right. Cells may be
 * (row, col) or (x, y), counted from 0 or 1, and a path may run backward; the message says how it was read.
 *
 * A scene that cannot be read or searched throws a `MazeError`. No text of an answer does.
 *
 * @example
 * check("S..\n.#G", "Path: (0,0) (0,1) (0,2) (1,2)").correct; // true
 */
export function check(
  scene: string,
  answer: string,
): {
  correct: boolean;
  /** One or two sentences, in the scene's `lang`: what went wrong, where, and the usual reason. */
  message: string;
  cause?: Cause;
} {
  if (typeof scene !== "string") throw new MazeError("invalid-grid", "The scene must be a string.");
  if (typeof answer !== "string") throw new MazeError("invalid-option", "The answer must be a string.");
  checkTextSize(scene.length);
  // Any answer past 1 MiB gets the same verdict, so no more than that is copied in.
  const [marked, language]: [Marked, string] = guard(() => checkAnswer(scene, answer.slice(0, 2 ** 20 + 1)));
  const { cause } = marked;
  return { correct: !cause, message: describeMarked(marked, language), ...(cause && { cause }) };
}
