// One language's sandbox, started when it is needed and again after it had to be stopped.
import { type Outcome, type PythonFiles, type Request, TIME_LIMIT_SECONDS } from "./protocol.ts";
import { fetchPython } from "./python-files.ts";
import { type Runnable, Sandbox } from "./sandbox.ts";
import { StartError } from "./start-error.ts";

const START_SECONDS = 90;

/** Python's download so far, and then the wait while it starts. */
export type Loading = { bytes: number } | "starting";

export class Interpreter {
  readonly language: Runnable;
  readonly #onLoading: (loading: Loading | undefined) => void;
  #files?: PythonFiles;
  #sandbox?: Sandbox;
  #starting?: Promise<void>;

  constructor(language: Runnable, onLoading: (loading: Loading | undefined) => void = () => {}) {
    this.language = language;
    this.#onLoading = onLoading;
  }

  /** False before the start and after a stop. A new sandbox has no program in it. */
  get isRunning(): boolean {
    return this.#sandbox?.isOpen ?? false;
  }

  /** Rejects with a StartError. Calling it again tries again. */
  async start(): Promise<void> {
    if (this.isRunning) return;
    this.#starting ??= this.#launch().finally(() => {
      this.#starting = undefined;
      this.#onLoading(undefined);
    });
    await this.#starting;
  }

  async #launch(): Promise<void> {
    if (this.language === "python" && !this.#files) {
      this.#onLoading({ bytes: 0 });
      this.#files = await fetchPython((bytes) => this.#starting && this.#onLoading({ bytes }));
    }
    this.#onLoading("starting");
    const sandbox = new Sandbox(this.language);
    const outcome = await sandbox.ask({ kind: "start", files: this.#files ?? {} }, START_SECONDS);
    if (outcome.kind !== "ready") {
      sandbox.close();
      throw new StartError({
        kind: "not-started",
        error: "error" in outcome ? outcome.error : undefined,
      });
    }
    this.#sandbox = sandbox;
  }

  async ask(request: Request, print: (text: string) => void): Promise<Outcome> {
    await this.start();
    // Python stops itself at the limit where it can, and is given time to say so.
    const seconds = TIME_LIMIT_SECONDS * (this.language === "python" ? 2 : 1);
    const outcome = await (this.#sandbox as Sandbox).ask(request, seconds, print);
    if (outcome.kind === "crashed") this.stop();
    return outcome;
  }

  stop(): void {
    this.#sandbox?.close();
  }
}
