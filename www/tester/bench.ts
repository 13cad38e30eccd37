// The page's state, and everything that can be asked of it.
import type { TestReport } from "#rust/TestReport.ts";
import type { MazeError } from "../api/error.ts";
import { toMazeError } from "../api/guard.ts";
import { LinkError } from "../page/link.ts";
import { Trial } from "../teach/testing/trial.ts";
import { testerWords } from "./messages/index.ts";
import { Interpreter, type Loading } from "./running/interpreter.ts";
import type { Outcome } from "./running/protocol.ts";
import { type Progress, runProgram } from "./running/run.ts";
import { StartError, type StartFault } from "./running/start-error.ts";
import { template } from "./templates.ts";
import { type Choices, isRunnable, linkedWork, ownWork, type Rules, save, type Work } from "./work.ts";

export type Status =
  | { kind: "idle" }
  | { kind: "running"; progress?: Progress }
  | { kind: "stopped" }
  | { kind: "unavailable"; fault: StartFault }
  | { kind: "unjudged"; outcome: Outcome; printed: string }
  | { kind: "judged"; report: TestReport; printed: string }
  | { kind: "refused"; error: MazeError };

export class Bench {
  work: Work = ownWork();
  status: Status = { kind: "idle" };
  pythonLoading?: Loading;
  isUnsaved = false;
  linkFault?: LinkError["fault"];

  readonly #changed: () => void;
  readonly #interpreters = {
    javascript: new Interpreter("javascript"),
    python: new Interpreter("python", (loading) => {
      this.pythonLoading = loading;
      this.#changed();
    }),
  };
  #run?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get rules(): Rules {
    const { costs, diagonal, moveCost } = this.work.choices;
    // The page does not show a move cost without diagonals, so none may apply.
    return { costs, diagonal, moveCost: diagonal === "never" ? "sqrt2" : moveCost };
  }

  /** The program, or the output pasted for one. */
  get text(): string {
    const { language } = this.work.choices;
    const first = isRunnable(language) ? template(language, "empty", this.rules, testerWords().comments) : "";
    return this.work.texts[language] ?? first;
  }

  /** Takes up the program in the address, or else the student's own. It runs neither. */
  followAddress(): void {
    this.linkFault = undefined;
    try {
      this.work = location.hash ? linkedWork(location.hash.slice(1)) : ownWork();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.work = ownWork();
      this.linkFault = error.fault;
    }
    this.#begin();
  }

  choose(choices: Partial<Choices>): void {
    Object.assign(this.work.choices, choices);
    this.isUnsaved = !save(this.work);
    this.#begin();
  }

  write(text: string): void {
    this.work.texts[this.work.choices.language] = text;
    this.isUnsaved = !save(this.work);
    this.#changed();
  }

  /** Whatever was found is about another program, or other rules. */
  #begin(): void {
    this.#run?.abort();
    this.#setStatus({ kind: "idle" });
    const wantsPython = () => this.work.choices.language === "python";
    if (wantsPython()) this.#interpreters.python.start().catch((error) => wantsPython() && this.#fail(error));
  }

  async run(): Promise<void> {
    const { language } = this.work.choices;
    if (!isRunnable(language) || this.status.kind === "running") return;
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.#setStatus({ kind: "running" });
    try {
      const { printed, ...result } = await runProgram({
        interpreter: this.#interpreters[language],
        code: this.text,
        options: this.rules,
        signal,
        onProgress: (progress) => this.#setStatus({ kind: "running", progress }),
      });
      this.#setStatus(
        "report" in result
          ? { kind: "judged", report: result.report, printed }
          : { kind: "unjudged", outcome: result.unjudged, printed },
      );
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    } finally {
      if (this.#run?.signal === signal) this.#run = undefined;
    }
  }

  stop(): void {
    this.#run?.abort();
    this.#setStatus({ kind: "stopped" });
  }

  batchInput(): string {
    return this.#withTrial((trial) => trial.batchInput());
  }

  markOutput(): void {
    try {
      const report = this.#withTrial((trial) => {
        trial.recordBatch(this.text);
        return trial.report();
      });
      this.#setStatus({ kind: "judged", report, printed: "" });
    } catch (error) {
      this.#fail(error);
    }
  }

  #withTrial<T>(use: (trial: Trial) => T): T {
    const trial = new Trial(this.rules);
    try {
      return use(trial);
    } finally {
      trial.dispose();
    }
  }

  #fail(error: unknown): void {
    this.#setStatus(
      error instanceof StartError
        ? { kind: "unavailable", fault: error.fault }
        : { kind: "refused", error: toMazeError(error) },
    );
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.#changed();
  }
}
