import type { TestQuestion } from "#rust/TestQuestion.ts";
import type { TestReply } from "#rust/TestReply.ts";
import { MazeError } from "../../api/error.ts";
import { explain } from "./explain.ts";
import { replyOf, shown } from "./reply.ts";
import { Trial } from "./trial.ts";
import type { Counterexample, Solver, TestOptions } from "./types.ts";

const OPTION_TYPES = new Map([
  ["costs", "boolean"],
  ["diagonal", "string"],
  ["moveCost", "string"],
]);

function checkArguments(solver: unknown, options: unknown): void {
  const refusal = (message: string) => new MazeError("invalid-option", message);
  if (typeof solver !== "function") throw refusal(`The solver must be a function, not ${shown(solver)}.`);
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw refusal(`The options must be an object, not ${shown(options)}.`);
  for (const [key, value] of Object.entries(options).filter(([, value]) => value !== undefined)) {
    const type = OPTION_TYPES.get(key);
    if (!type) throw refusal(`Unknown option "${key}". Use any of: ${[...OPTION_TYPES.keys()].join(", ")}.`);
    if (typeof value !== type) throw refusal(`${key} must be a ${type}, not ${shown(value)}.`);
  }
}

function call(solver: Solver, { grid, start, goal }: TestQuestion): TestReply {
  try {
    return replyOf(solver(grid, start, goal));
  } catch (error) {
    return { kind: "threw", error: shown(error) };
  }
}

/**
 * Tries `solver` on trap mazes and seeded random ones, and shrinks a failure until no row, column, wall or cost can
 * go. Null when it passes. The solver runs on the caller's thread, with no time limit.
 *
 * @example
 * const failure = testSolver(bfs);
 * if (failure) console.log(failure.cause, failure.message, failure.grid);
 */
export function testSolver(solver: Solver, options: TestOptions = {}): Counterexample | null {
  checkArguments(solver, options);
  const trial = new Trial(options);
  try {
    for (let question = trial.question(); question; question = trial.question())
      trial.record(call(solver, question));
    const { failure } = trial.report();
    if (!failure) return null;
    const { finding, reason, lesson } = explain(failure, "en");
    const message = [finding, reason, lesson && `See “${lesson.title}”: ${lesson.href}`]
      .filter(Boolean)
      .join(" ");
    return { cause: failure.cause, message, ...failure.question, scene: failure.scene };
  } finally {
    trial.dispose();
  }
}
