// What stands between the board and the DOM: it runs the user's actions, renders, and reports what changed.
import { render } from "lit-html";
import type { BoardHandle } from "#wasm";
import type { MazeError } from "../api/error.ts";
import { toMazeError } from "../api/guard.ts";
import { listenToKeys } from "./keyboard.ts";
import { inheritedLanguage, type Messages, messagesFor } from "./messages/index.ts";
import { narrate } from "./narration.ts";
import { listenToPointers } from "./pointer.ts";
import { Reporter } from "./reporter.ts";
import { MOST_CELLS_AT_ONCE, Session, type Source } from "./session.ts";
import { Stage } from "./stage.ts";
import { isOnDark } from "./theme.ts";
import type { Exercise, Tool, View } from "./view.ts";
import { frame } from "./views/frame.ts";

export class Widget {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly stage: Stage;
  /** Attributes that are about the host page rather than the scene, so that undo and `value` leave them alone. */
  readonly overrides = new Map<string, string>();
  session?: Session;
  /** The scene as of the last whole edit. It outlives the board, so that a fault in wasm loses nothing. */
  text = "";
  /** Why the author's scene cannot be shown. */
  problem?: MazeError;
  /** Why the user's last action was refused. */
  refusal?: MazeError;
  words: Messages = messagesFor("en");
  tool: Tool = "wall";
  cost = 5;
  /** On the project's own page there are no notes around the board for a swipe or the wheel to scroll. */
  isMainContent = false;
  /** A preview of an import is only a figure, with no controls. */
  isPreview = false;
  isPrinting = false;
  isDark = false;
  announcement = "";
  readonly #reporter: Reporter;
  #isOnDark?: boolean;
  #isVisible = false;
  #isStale = false;
  #needsPaint = false;
  #announcesNarration = false;
  #measuredFor = "";

  constructor(host: HTMLElement, root: ShadowRoot) {
    this.host = host;
    this.root = root;
    this.stage = new Stage(root);
    this.#reporter = new Reporter(host);
    listenToPointers(this);
    listenToKeys(this, root);
  }

  get view(): View | undefined {
    return this.session?.view;
  }

  setting(key: string): string | undefined {
    return this.overrides.get(key) ?? this.view?.settings.find(([known]) => known === key)?.[1];
  }

  hasPanel(name: string): boolean {
    const panels =
      this.setting("panels")
        ?.toLowerCase()
        .split(/[\s,]+/) ?? [];
    return panels.includes(name) || panels.includes("all");
  }

  get canEdit(): boolean {
    return this.setting("readonly") !== "true" && !this.view?.quiz;
  }

  /** Whether an exercise is keeping its answer back. */
  get isSecret(): boolean {
    return this.view?.quiz?.isRevealed === false;
  }

  get activeTool(): Tool {
    return this.canEdit || this.tool === "pan" ? this.tool : "inspect";
  }

  /** The exercise that a press on the board answers, if any. */
  get question(): Exercise | undefined {
    const quiz = this.view?.quiz;
    return quiz && !quiz.isRevealed && !quiz.isFinished && quiz.exercise !== "check"
      ? quiz.exercise
      : undefined;
  }

  /** Whether dragging on the board does anything. If not, a swipe is left to scroll the page. */
  get usesDrags(): boolean {
    if (this.activeTool === "pan") return this.view?.isZoomed === true;
    return this.activeTool !== "inspect" || this.question === "draw-path";
  }

  /** Shows a scene. If it cannot be read, the one before stays on the board and this throws. */
  load(source: Source): void {
    const session = new Session(source, {
      changed: () => this.invalidate(),
      progressed: () => this.#refreshSoon(),
      ended: () => {
        this.#announcesNarration = true;
        this.#reporter.queue("ended");
      },
      failed: (error) => this.fail(error),
    });
    this.close();
    this.session = session;
    this.problem = this.refusal = undefined;
    this.text = source.text;
    this.#restIfLarge();
    session.isVisible = this.#isVisible;
    session.catchUp();
  }

  /** Frees the board. */
  close(): void {
    this.session?.stop();
    this.session?.board.free();
    this.session = undefined;
    this.#measuredFor = "";
  }

  /** Shows an error in place. After a trap the board cannot be trusted, even to free itself. */
  fail(thrown: unknown): void {
    this.problem = toMazeError(thrown);
    if (this.problem.code === "internal") {
      this.session?.stop();
      this.session = undefined;
    }
    this.#reporter.queue("error", this.problem);
    this.invalidate();
  }

  /** Does something to the board, and lets any error out. `action` returns true for an edit by the user. */
  apply(action: (board: BoardHandle) => unknown): void {
    const { session } = this;
    if (!session) return;
    if (action(session.board) === true) {
      this.problem = undefined;
      this.text = session.board.text();
      this.#announcesNarration = true;
      this.#reporter.queue("change");
      this.#restIfLarge();
    }
    session.catchUp();
  }

  /** Does what the user asked for, or says why not. */
  act(action: (board: BoardHandle) => unknown): void {
    this.refusal = undefined;
    try {
      this.apply(action);
    } catch (thrown) {
      const error = toMazeError(thrown);
      if (error.code === "internal") this.fail(error);
      else this.refuse(error);
    }
  }

  refuse(error: MazeError): void {
    this.refusal = error;
    this.#announcesNarration = true;
    this.invalidate();
  }

  /** For frequent events that seldom matter. `glance` returns whether there is anything new to show. */
  look(glance: (board: BoardHandle) => boolean): void {
    try {
      if (this.session && glance(this.session.board)) this.session.catchUp();
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  /** Sets scene keys as the user's edit. */
  choose(settings: Record<string, string>): void {
    this.act((board) => board.choose(Object.entries(settings).flat()));
  }

  /** Goes to a step by hand, which pauses and is read out. */
  seek(step: number): void {
    if (this.isSecret) return;
    this.#announcesNarration = true;
    this.act((board) => {
      board.pause();
      board.seek(Math.max(0, Math.min(step, this.view?.stepCount ?? 0)));
    });
  }

  togglePlaying(): void {
    this.act((board) => (this.view?.isPlaying ? board.pause() : board.play()));
  }

  announce(text: string): void {
    this.announcement = text;
    this.invalidate();
  }

  set isVisible(isVisible: boolean) {
    this.#isVisible = isVisible;
    if (this.session) this.session.isVisible = isVisible;
    if (isVisible) this.restyle();
  }

  /** The host's colours, font or language may have changed. */
  restyle(): void {
    this.#isOnDark = undefined;
    this.#measuredFor = "";
    this.stage.forgetColors();
    this.invalidate();
  }

  invalidate(): void {
    this.#needsPaint = true;
    this.#refreshSoon();
  }

  /** Reading or writing a large maze is enough for one task, so rendering waits for the next. */
  #restIfLarge(): void {
    const { rows = 0, cols = 0 } = this.view ?? {};
    if (this.#isStale || rows * cols <= MOST_CELLS_AT_ONCE) return;
    this.#isStale = true;
    setTimeout(() => this.#refresh());
  }

  #refreshSoon(): void {
    if (!this.#isStale) queueMicrotask(() => this.#refresh());
    this.#isStale = true;
  }

  #refresh(): void {
    this.#isStale = false;
    try {
      // Text on a canvas forces a layout if the DOM has changed, so painting goes first where it can.
      if (this.#measuredFor === this.#setup()) this.#paint();
      this.render();
      this.#paint();
    } catch (thrown) {
      // With no board left, it is the message itself that failed.
      if (!this.session) throw thrown;
      this.fail(thrown);
    }
    this.#reporter.report(this.problem ? undefined : this.session);
  }

  #paint(): void {
    if (this.session && this.#isVisible && this.#needsPaint) this.stage.paint(this.session.board);
    this.#needsPaint = false;
  }

  /** All in the scene that the canvas's size, colours and titles depend on. */
  #setup(): string {
    const { rows, cols, lanes = [] } = this.view ?? {};
    return [
      rows,
      cols,
      lanes.map(({ algorithm }) => algorithm),
      this.setting("theme"),
      this.setting("lang"),
    ].join();
  }

  /** Brings the DOM and the board's geometry up to date. */
  render(): void {
    const { view, stage } = this;
    this.words = messagesFor(this.setting("lang") || inheritedLanguage(this.host));
    this.#isOnDark ??= isOnDark(this.host);
    const theme = this.setting("theme")?.toLowerCase() ?? "auto";
    const isDark = !this.isPrinting && (theme === "auto" ? this.#isOnDark : theme === "dark");
    if (isDark !== this.isDark) stage.forgetColors();
    this.isDark = isDark;
    if (this.isMainContent) stage.element.classList.add("owns-touch");
    stage.element.classList.toggle("uses-drags", this.usesDrags);
    stage.titles = view?.lanes.map(({ algorithm }) => this.words.algorithms[algorithm]) ?? [];
    if (view && this.#reporter.hasNewAnswer(view)) this.#announcesNarration = true;
    if (this.#announcesNarration && view && !view.isSearching) {
      this.announcement = `${this.#reporter.hasQueued("change") ? this.#cursorNote() : ""}${narrate(this, view).text}`;
      this.#announcesNarration = false;
    }
    render(frame(this, isDark !== this.#isOnDark), this.root);

    if (this.session && this.#measuredFor !== this.#setup()) {
      this.#measuredFor = this.#setup();
      stage.requestHeight(this.session.board);
      stage.measure(this.session.board);
    }
  }

  /** After an edit by keyboard, the cell is read out before the result. */
  #cursorNote(): string {
    return this.stage.element.matches(":focus-visible") ? `${this.announcement} ` : "";
  }
}
