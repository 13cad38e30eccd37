// How far a user has got with a scene, as plain data that outlives the board and survives JSON.
import type { BoardHandle } from "#wasm";
import { LAST_STEP, type View } from "./view.ts";

export interface Progress {
  /** Unknown while the search is running. */
  step?: number;
  /** The student's attempts at an exercise. Only Rust looks inside. */
  quiz?: unknown;
  /** What is typed in the answer box. */
  answer?: string;
}

export function readProgress(board: BoardHandle, { step, stepCount, isSearching }: View): Progress {
  return { step: isSearching ? undefined : step === stepCount ? LAST_STEP : step, quiz: board.saveQuiz() };
}

/** The search must be over, since attempts are marked again. */
export function resumeProgress(board: BoardHandle, { step, quiz }: Progress): void {
  if (quiz) board.resumeQuiz(quiz);
  if (typeof step === "number") board.seek(Math.max(0, Math.min(step, LAST_STEP)));
}
