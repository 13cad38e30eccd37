// Rust's `Trial`, typed. It hands out mazes and takes replies, wherever the program runs.
import type { TestQuestion } from "#rust/TestQuestion.ts";
import type { TestReply } from "#rust/TestReply.ts";
import type { TestReport } from "#rust/TestReport.ts";
import { TrialHandle } from "#wasm";
import { guard } from "../../api/guard.ts";
import type { TestOptions } from "./types.ts";

export class Trial {
  readonly #handle: TrialHandle;

  constructor({ costs = false, diagonal = "never", moveCost = "sqrt2" }: TestOptions) {
    this.#handle = guard(() => new TrialHandle(costs, diagonal, moveCost));
  }

  /** How many mazes come before any shrinking. */
  get size(): number {
    return this.#handle.size();
  }

  get isShrinking(): boolean {
    return this.#handle.isShrinking();
  }

  /** The maze that awaits a reply, in arrays of its own. None once the trial is over. */
  question(): TestQuestion | undefined {
    return guard(() => this.#handle.question());
  }

  record(reply: TestReply): void {
    guard(() => this.#handle.record(reply));
  }

  /** Every maze at once, as a judge gives them. */
  batchInput(): string {
    return guard(() => this.#handle.batchInput());
  }

  /** Takes what a program printed for that input. */
  recordBatch(output: string): void {
    guard(() => this.#handle.recordBatch(output));
  }

  report(): TestReport {
    return guard(() => this.#handle.report());
  }

  dispose(): void {
    this.#handle.free();
  }
}
