// <maze-walk>: where its scene comes from, its life in a document, and its public members.
import { readCell, refuse } from "../api/check.ts";
import { MazeError } from "../api/error.ts";
import { guard } from "../api/guard.ts";
import type { CellInput, Solution } from "../api/types.ts";
import { HOST_KEYS, readAttribute, readAttributes, SCENE_KEYS } from "./attributes.ts";
import { toUtf8 } from "./format.ts";
import { INTERNALS } from "./internals.ts";
import { checkLength, openBoard, type Session, type Source } from "./session.ts";
import { styleSheet } from "./styles/index.ts";
import { watchSurroundings } from "./surroundings.ts";
import { LAST_STEP } from "./view.ts";
import { Widget } from "./widget.ts";

/** What an element with no content shows. */
const BLANK = "........\n.S....G.\n........";

/** Why wasm would not load. Each try unpacks it anew, which would stall a page of many widgets. */
let blocked: MazeError | undefined;

export class MazeWalk extends HTMLElement {
  static observedAttributes = ["src", ...HOST_KEYS, ...SCENE_KEYS];

  readonly #widget: Widget;
  readonly #content = new MutationObserver(() => this.hasAttribute("src") || this.#reload());
  /** Unset while the content or the file at `src` has yet to be read. */
  #source?: Source;
  /** Whether the board holds that source, and not the one before it. */
  #isShown = false;
  /** Whether there is a scene to load before the next use. */
  #isDue = true;
  /** Where the user had got to when the element left the document and its board was freed. */
  #parked?: { text: string; step: number };
  #download?: AbortController;
  #stopWatching?: () => void;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    this.#widget = new Widget(this, root);
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback(): void {
    // Jupyter reads this, and leaves the keys to us.
    this.setAttribute("data-lm-suppress-shortcuts", "true");
    this.#stopWatching = watchSurroundings(this.#widget);
    // A property set before the script loaded hides the accessor.
    for (const name of ["value", "step"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#loadSoon();
  }

  disconnectedCallback(): void {
    this.#stopWatching?.();
    // A move is a removal and an insertion in one task, and keeps everything.
    queueMicrotask(() => {
      const widget = this.#widget;
      if (this.isConnected || !widget.view) return;
      const { step, stepCount } = widget.view;
      this.#parked = { text: this.value, step: step === stepCount ? LAST_STEP : step };
      this.#isDue = true;
      widget.close();
      widget.stage.release();
    });
  }

  attributeChangedCallback(key: string, before: string | null, now: string | null): void {
    if (before === now) return;
    const widget = this.#widget;
    const value = readAttribute(this, key);
    const note = (values?: Map<string, string>) =>
      value === undefined ? values?.delete(key) : values?.set(key, value);
    if (key === "src") {
      this.#reload();
      return;
    }
    if (this.#parked) this.#session();
    note(HOST_KEYS.includes(key) ? widget.overrides : this.#source?.attributes);
    if (!widget.session || !this.#isShown || !this.#source || key === "numbers") {
      this.#isDue = true;
      this.#loadSoon();
      return;
    }
    try {
      if (!HOST_KEYS.includes(key)) widget.apply((board) => board.setAttribute(key, value));
      this.#checkOverrides();
      // The error stays for as long as any attribute is wrong.
      if (widget.problem) openBoard(this.#source).free();
      widget.problem = undefined;
      widget.restyle();
    } catch (error) {
      widget.fail(error);
    }
  }

  #checkOverrides(): void {
    const attributes = new Map([...this.#widget.overrides].filter(([key]) => key !== "lang"));
    if (attributes.size > 0) openBoard({ text: BLANK, attributes }).free();
  }

  #reload(): void {
    this.#download?.abort();
    this.#source = this.#parked = undefined;
    this.#isDue = true;
    this.#loadSoon();
  }

  /** While the document is being parsed, the element may not have its content yet. */
  #loadSoon(): void {
    const load = () => this.isConnected && this.#session();
    if (document.readyState === "loading")
      document.addEventListener("DOMContentLoaded", load, { once: true });
    else queueMicrotask(load);
  }

  /** The scene in effect, loaded now if it is due. */
  #session(): Session | undefined {
    if (this.#content.takeRecords().length > 0 && !this.hasAttribute("src")) this.#reload();
    if (this.#isDue) {
      const src = this.getAttribute("src");
      this.#isDue = false;
      if (this.#source) this.#show(this.#source);
      else if (src) this.#fetch(src);
      else this.#showAuthored(this.textContent.trim() ? this.textContent : BLANK);
    }
    return this.#widget.session;
  }

  #showAuthored(text: string): void {
    this.#show({ text, attributes: readAttributes(this, SCENE_KEYS) });
  }

  #show(source: Source): void {
    const [widget, parked] = [this.#widget, this.#parked];
    this.#source = source;
    this.#parked = undefined;
    this.#isShown = false;
    if (!widget.session) widget.text = source.text;
    try {
      if (blocked) throw blocked;
      this.#checkOverrides();
      widget.load(source);
      this.#isShown = true;
      if (parked) widget.apply((board) => board.resume(toUtf8(parked.text), parked.step));
      widget.text = parked?.text ?? widget.text;
    } catch (error) {
      widget.fail(error);
      if (widget.problem?.code === "load-failed") blocked = widget.problem;
    }
  }

  async #fetch(src: string): Promise<void> {
    this.#download?.abort();
    this.#download = new AbortController();
    const { signal } = this.#download;
    try {
      const response = await fetch(src, { signal });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      checkLength(Number(response.headers.get("content-length")));
      const text = await response.text();
      if (!signal.aborted) this.#showAuthored(text);
    } catch (cause) {
      if (signal.aborted) return;
      const advice =
        "Check the address. A page opened as a file cannot fetch: put the maze inside the element.";
      const message = `Could not load ${src} (${(cause as Error).message}). ${advice}`;
      this.#widget.fail(
        cause instanceof MazeError ? cause : new MazeError("load-failed", message, { cause }),
      );
    }
  }

  #loaded(): Session {
    const session = this.#session();
    if (!session) throw this.#widget.problem ?? new MazeError("load-failed", "The scene has not loaded yet.");
    return session;
  }

  get [INTERNALS](): Widget {
    this.#session();
    return this.#widget;
  }

  get value(): string {
    return this.#parked?.text ?? this.#session()?.board.text() ?? this.#widget.text;
  }

  set value(text: string) {
    if (typeof text !== "string") refuse("invalid-grid", "The value", "the text of a scene", text);
    const widget = this.#widget;
    this.#content.takeRecords();
    this.#download?.abort();
    this.#isDue = false;
    this.#parked = undefined;
    this.#show({ text, attributes: new Map() });
    if (!widget.problem) for (const [key] of widget.view?.settings ?? []) widget.overrides.delete(key);
  }

  get solution(): Solution | null {
    const session = this.#session();
    return session && !this.#widget.problem ? guard(() => session.solution) : null;
  }

  get step(): number {
    return this.#session()?.view.step ?? 0;
  }

  set step(step: number) {
    if (typeof step !== "number" || Number.isNaN(step))
      refuse("invalid-option", "The step", "a number", step);
    this[INTERNALS].act((board) => board.seek(Math.max(0, Math.min(step, LAST_STEP))));
  }

  get stepCount(): number {
    return this.#session()?.view.stepCount ?? 0;
  }

  get paused(): boolean {
    return !this.#session()?.view.isPlaying;
  }

  play(): void {
    this[INTERNALS].act((board) => board.play());
  }

  pause(): void {
    this[INTERNALS].act((board) => board.pause());
  }

  reset(): void {
    this[INTERNALS].act((board) => void board.reset());
  }

  cellRect(cell: CellInput): DOMRect {
    const { board } = this.#loaded();
    this.#widget.render();
    this.#widget.stage.measure(board);
    return guard(() => this.#widget.stage.cellRect(board, readCell(cell)));
  }

  toSVG(): string {
    const [{ board }, widget] = [this.#loaded(), this.#widget];
    widget.render();
    return guard(() => widget.stage.toSVG(board, widget.setting("label") ?? widget.words.maze));
  }
}
