// A scene being edited, searched and stepped. It has no DOM and no words, and tells its listeners what happened.
import type { BoardHandle } from "#wasm";
import type { MazeError } from "../api/error.ts";
import { guard, toMazeError } from "../api/guard.ts";
import type { NetworkSolution } from "../api/network.ts";
import type { Solution } from "../api/types.ts";
import { ATTRIBUTES, type AttributeName } from "./attributes.ts";
import { type Recipe, withDraft } from "./generating.ts";
import type { Inputs } from "./inputs.ts";
import { FIGURE_WIDTH, type Look, withLook } from "./look.ts";
import { type Progress, readProgress, resumeProgress } from "./progress.ts";
import { Queries } from "./queries.ts";
import { readers } from "./reading.ts";
import { Session, type Source } from "./session.ts";
import type { View } from "./view.ts";

export type News =
  /** Something on show is different. It follows each of the others but `progressed`. */
  | "changed"
  /** A search got further, which the picture does not show. */
  | "progressed"
  | "loaded"
  /** The user changed the scene. */
  | "edited"
  /** The user went to a step by hand. */
  | "sought"
  /** Saved progress is back on the board. */
  | "restored"
  /** Playback reached the end. */
  | "ended"
  | "refused"
  | "failed";

/** After a trap, even one for want of memory, the board cannot be trusted to so much as free itself. */
export const isFatal = ({ code, cause }: MazeError) =>
  code === "internal" || (code === "too-large" && cause instanceof WebAssembly.RuntimeError);

export class Model {
  /** For a script that has no wasm of its own. */
  readonly readers = readers;
  readonly queries = new Queries(() => this.#requireBoard());
  readonly #listeners = new Set<(news: News) => void>();
  /** Settings that are about the host page rather than the scene, so that undo leaves them alone. */
  readonly #overrides = new Map<string, string>();
  #inputs: Inputs = { tool: "wall", cost: 5, answer: "" };
  #session?: Session;
  #text = "";
  #generations = 0;
  #problem?: MazeError;
  #refusal?: MazeError;
  /** Progress that waits for that revision's search to end. */
  #awaited?: { progress: Progress; revision: number };

  /** Returns the function that unsubscribes. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #tell(...news: News[]): void {
    for (const one of news) for (const listener of this.#listeners) listener(one);
  }

  /** For reading and painting. Changes go through `apply`, `act` or `look`. */
  get board(): BoardHandle | undefined {
    return this.#session?.board;
  }

  get view(): View | undefined {
    return this.#session?.view;
  }

  /** The scene as of the last whole edit. It outlives the board, so that a fault in wasm loses nothing. */
  get text(): string {
    return this.#text;
  }

  /** Why the author's scene cannot be shown. */
  get problem(): MazeError | undefined {
    return this.#problem;
  }

  /** Why the user's last action was refused. */
  get refusal(): MazeError | undefined {
    return this.#refusal;
  }

  get inputs(): Readonly<Inputs> {
    return this.#inputs;
  }

  /** Changes whenever the search starts over. */
  get revision(): number | undefined {
    return this.board?.revision();
  }

  get isLarge(): boolean {
    return this.#session?.isLarge ?? false;
  }

  get solution(): Solution | null {
    const session = this.#session;
    return session && !this.#problem ? guard(() => session.solution) : null;
  }

  get graphSolution(): NetworkSolution | null {
    const session = this.#session;
    return session && !this.#problem ? guard(() => session.graphSolution) : null;
  }

  /** A setting that the host or the scene spells out. */
  setting(key: AttributeName): string | undefined {
    return this.#overrides.get(key) ?? this.view?.settings.find(([known]) => known === key)?.[1];
  }

  settingOrDefault(key: AttributeName): string {
    return this.setting(key) ?? ATTRIBUTES[key].default ?? "";
  }

  get canEdit(): boolean {
    return this.setting("readonly") !== "true" && !this.view?.quiz;
  }

  /** Whether an exercise is keeping its answer back. */
  get isSecret(): boolean {
    return this.view?.quiz?.isRevealed === false;
  }

  #requireBoard(): BoardHandle {
    if (!this.#session) throw this.#problem ?? new Error("No scene is loaded.");
    return this.#session.board;
  }

  toSVG(look: Look, title: string): string {
    const board = this.#requireBoard();
    return guard(() => withLook(look, (handle) => board.svg(handle, FIGURE_WIDTH, title)));
  }

  /** Shows a scene. If it cannot be read, the one before stays on the board and this throws. */
  load(source: Source): void {
    const session = new Session(source, {
      changed: () => this.#caughtUp(),
      progressed: () => this.#tell("progressed"),
      failed: (error) => this.fail(error),
    });
    this.close();
    [this.#session, this.#text] = [session, source.text];
    this.#problem = this.#refusal = undefined;
    this.#inputs = { ...this.#inputs, answer: "" };
    this.#tell("loaded");
    session.catchUp();
  }

  /** Frees the board. */
  close(): void {
    this.#session?.stop();
    this.#session?.board.free();
    this.#session = this.#awaited = undefined;
  }

  /** Does something to the board, and lets any error out. `action` returns true for an edit by the user. */
  apply(action: (board: BoardHandle) => unknown): void {
    const session = this.#session;
    if (!session) return;
    if (action(session.board) === true) this.#keepEdit(session.board);
    session.catchUp();
  }

  /** If there is no memory for the edit's text, the board still shows the edit, and this throws. */
  #keepEdit(board: BoardHandle): void {
    try {
      this.#text = board.text();
    } catch (thrown) {
      const error = toMazeError(thrown);
      if (!isFatal(error)) this.#session?.catchUp();
      throw error;
    }
    this.#problem = undefined;
    this.#tell("edited");
  }

  /** Like `apply`, for a change of scene that is not the user's edit, such as following a link. */
  revise(action: (board: BoardHandle) => void): void {
    this.apply((board) => {
      action(board);
      this.#text = board.text();
    });
  }

  /** Does what the user asked for, or says why not. */
  act(action: (board: BoardHandle) => unknown): void {
    this.#refusal = undefined;
    try {
      this.apply(action);
    } catch (thrown) {
      const error = toMazeError(thrown);
      if (isFatal(error)) this.fail(error);
      else this.refuse(error);
    }
  }

  /** Replaces the maze as the user's edit, unless they do something else to it while a large one is being made. */
  async generate(recipe: Recipe, label: string, onAdopted: () => void): Promise<void> {
    const [turn, revision] = [++this.#generations, this.revision];
    try {
      await withDraft(recipe, (draft) => {
        if (turn !== this.#generations || revision !== this.revision) return;
        this.act((board) => board.adopt(draft, label));
        onAdopted();
      });
    } catch (thrown) {
      this.act(() => {
        throw thrown;
      });
    }
  }

  /** For frequent events that seldom matter. `glance` returns whether there is anything new to show. */
  look(glance: (board: BoardHandle) => boolean): void {
    try {
      if (this.#session && glance(this.#session.board)) this.#session.catchUp();
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  refuse(error: MazeError): void {
    this.#refusal = error;
    this.#tell("refused", "changed");
  }

  /** Shows an error in place. With no board, the `text` at fault is shown too. */
  fail(thrown: unknown, text = this.#text): void {
    this.#problem = toMazeError(thrown);
    if (!this.#session) this.#text = text;
    if (isFatal(this.#problem)) {
      this.#session?.stop();
      this.#session = undefined;
    }
    this.#tell("failed", "changed");
  }

  /** The author has mended what `fail` was told of. */
  recover(): void {
    this.#problem = undefined;
    this.#tell("changed");
  }

  /** Sets scene keys as the user's edit. */
  choose(settings: Record<string, string>): void {
    this.act((board) => board.choose(Object.entries(settings).flat()));
  }

  /** Sets a host's setting or, given no value, leaves it to the scene. */
  override(key: AttributeName, value: string | undefined): void {
    if (value === undefined) this.#overrides.delete(key);
    else this.#overrides.set(key, value);
    this.#tell("changed");
  }

  setInputs(changes: Partial<Inputs>): void {
    this.#inputs = { ...this.#inputs, ...changes };
    this.#tell("changed");
  }

  /** Goes to a step by hand, which pauses. */
  seek(step: number): void {
    if (this.isSecret) return;
    this.#tell("sought");
    this.act((board) => {
      board.pause();
      board.seek(Math.max(0, Math.min(step, this.view?.stepCount ?? 0)));
    });
  }

  /** Lets playback's time pass. When still, the paths appear without being drawn out. */
  tick(seconds: number, isStill: boolean): void {
    this.look((board) => {
      if (board.tick(seconds, isStill)) this.#tell("ended");
      return true;
    });
  }

  /** In a scene with `exercise: check`, shows a path in (row, col), or a length, beside a right path, and no controls. */
  showAnswer(text: string): void {
    this.act((board) => board.showAnswer(text));
  }

  saveProgress(): Progress {
    const session = this.#session;
    const progress = this.#awaited?.progress ?? (session && readProgress(session.board, session.view));
    return { ...progress, answer: this.#inputs.answer || undefined };
  }

  /** Carries on from progress that was saved with this scene. What does not fit the scene is left out. */
  restoreProgress(progress: Progress): void {
    this.look((board) => {
      this.#awaited = { progress, revision: board.revision() };
      if (typeof progress.answer === "string") this.#inputs = { ...this.#inputs, answer: progress.answer };
      return true;
    });
  }

  #caughtUp(): void {
    const { board, view } = this.#session as Session;
    if (view.quiz?.exercise !== "check" && this.#inputs.answer)
      this.#inputs = { ...this.#inputs, answer: "" };
    if (this.#awaited?.revision !== board.revision()) this.#awaited = undefined;
    const progress = view.isSearching ? undefined : this.#awaited?.progress;
    if (progress) {
      this.#awaited = undefined;
      this.apply(() => resumeProgress(board, progress));
      this.#tell("restored");
    }
    this.#tell("changed");
  }

  /** Waits for the search to end. */
  async solved(): Promise<View> {
    while (this.view?.isSearching) await new Promise((resolve) => setTimeout(resolve));
    this.#requireBoard();
    return this.view as View;
  }

  /**
   * Lends `use` another model, of `text` as changed by `prepare`, once it is solved. It is a method so that a script
   * with no wasm of its own can call it.
   */
  async withCopy<T>(
    text: string,
    prepare: (board: BoardHandle) => void,
    use: (copy: Model, view: View) => T | Promise<T>,
  ): Promise<T> {
    const copy = new Model();
    try {
      copy.load({ text });
      copy.revise(prepare);
      return await use(copy, await copy.solved());
    } finally {
      copy.close();
    }
  }
}

/** The model with no way to change it, as views are given it. */
export type State = Pick<
  Model,
  | "view"
  | "text"
  | "problem"
  | "refusal"
  | "inputs"
  | "setting"
  | "settingOrDefault"
  | "canEdit"
  | "isSecret"
  | "revision"
  | "queries"
>;
