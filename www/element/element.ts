// <maze-walk>: its life in a document, and its public members.
import { readCell, refuse } from "../api/check.ts";
import { MazeError } from "../api/error.ts";
import { guard } from "../api/guard.ts";
import type { CellInput, Solution } from "../api/types.ts";
import { HOST_KEYS, SCENE_KEYS } from "./attributes.ts";
import { INTERNALS } from "./internals.ts";
import { Loader } from "./loader.ts";
import type { Session } from "./session.ts";
import { styleSheet } from "./styles/index.ts";
import { watchSurroundings } from "./surroundings.ts";
import { LAST_STEP } from "./view.ts";
import { Widget } from "./widget.ts";

export class MazeWalk extends HTMLElement {
  static observedAttributes = ["src", ...HOST_KEYS, ...SCENE_KEYS];

  readonly #widget: Widget;
  readonly #loader: Loader;
  #stopWatching?: () => void;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    this.#widget = new Widget(this, root);
    this.#loader = new Loader(this.#widget);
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
    this.#loader.loadSoon();
  }

  disconnectedCallback(): void {
    this.#stopWatching?.();
    // A move is a removal and an insertion in one task, and keeps everything.
    queueMicrotask(() => this.isConnected || this.#loader.park());
  }

  attributeChangedCallback(key: string, before: string | null, now: string | null): void {
    if (before !== now) this.#loader.followAttribute(key);
  }

  #loaded(): Session {
    const session = this.#loader.session();
    if (!session) throw this.#widget.problem ?? new MazeError("load-failed", "The scene has not loaded yet.");
    return session;
  }

  get [INTERNALS](): Widget {
    this.#loader.session();
    return this.#widget;
  }

  get value(): string {
    return this.#loader.text;
  }

  set value(text: string) {
    if (typeof text !== "string") refuse("invalid-grid", "The value", "the text of a scene", text);
    this.#loader.text = text;
  }

  get solution(): Solution | null {
    const session = this.#loader.session();
    return session && !this.#widget.problem ? guard(() => session.solution) : null;
  }

  get step(): number {
    return this.#loader.session()?.view.step ?? 0;
  }

  set step(step: number) {
    if (typeof step !== "number" || Number.isNaN(step))
      refuse("invalid-option", "The step", "a number", step);
    this.#loader.command((board) => board.seek(Math.max(0, Math.min(step, LAST_STEP))));
  }

  get stepCount(): number {
    return this.#loader.session()?.view.stepCount ?? 0;
  }

  get paused(): boolean {
    return !this.#loader.session()?.view.isPlaying;
  }

  play(): void {
    this.#loader.command((board) => board.play());
  }

  pause(): void {
    this.#loader.command((board) => board.pause());
  }

  reset(): void {
    this.#loader.command((board) => board.reset());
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
