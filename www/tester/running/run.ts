// One press of Run: the program is loaded, and then answers the trial's mazes one by one.
import type { TestReply } from "#rust/TestReply.ts";
import type { TestReport } from "#rust/TestReport.ts";
import { Trial } from "../../teach/testing/trial.ts";
import type { TestOptions } from "../../teach/testing/types.ts";
import type { Interpreter } from "./interpreter.ts";
import type { Outcome } from "./protocol.ts";

export type Progress = { done: number; total: number } | "shrinking";

export type Result = { printed: string } & ({ report: TestReport } | { unjudged: Outcome });

export interface Run {
  interpreter: Interpreter;
  code: string;
  options: TestOptions;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** `printed` is what the program printed as it loaded, and then for the maze that failed, or else for the first. */
export async function runProgram({ interpreter, code, options, signal, onProgress }: Run): Promise<Result> {
  const ask = async (request: Parameters<Interpreter["ask"]>[0]) => {
    await interpreter.start();
    signal.throwIfAborted();
    let printed = "";
    const outcome = await interpreter.ask(request, (text) => {
      printed += text;
    });
    signal.throwIfAborted();
    return { outcome, printed };
  };
  const stop = () => interpreter.stop();
  signal.addEventListener("abort", stop);
  const trial = new Trial(options);
  try {
    const loading = await ask({ kind: "load", code });
    if (loading.outcome.kind !== "ready") return { unjudged: loading.outcome, printed: loading.printed };
    const prints: string[] = [];
    for (let question = trial.question(); question; question = trial.question()) {
      onProgress(trial.isShrinking ? "shrinking" : { done: prints.length, total: trial.size });
      if (!interpreter.isRunning) await ask({ kind: "load", code });
      const { outcome, printed } = await ask({ kind: "solve", question });
      if (outcome.kind === "crashed") return { unjudged: outcome, printed: loading.printed + printed };
      trial.record(outcome as TestReply);
      prints.push(printed);
    }
    const report = trial.report();
    return { report, printed: loading.printed + prints[report.failure?.call ?? 0] };
  } finally {
    trial.dispose();
    signal.removeEventListener("abort", stop);
    // A script's declarations cannot be withdrawn, so the next one needs a new worker.
    if (interpreter.language === "javascript" && !signal.aborted) stop();
  }
}
