// <maze-walk>: its life in a document, and its public members.

import type { BoardHandle } from "#wasm";
import { readCell, refuse } from "../api/check.ts";
import { MazeError } from "../api/error.ts";
import { guard } from "../api/guard.ts";
import type { NetworkSolution } from "../api/network.ts";
import type { CellInput, Solution } from "../api/types.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, type AttributeName } from "../model/attributes.ts";
import { LAST_STEP } from "../model/view.ts";
import { INTERNALS } from "./internals.ts";
import { Loader } from "./loader.ts";
import { styleSheet } from "./styles/index.ts";
import { watchSurroundings } from "./surroundings.ts";
import type { FigureOptions } from "./types.ts";
import { Widget } from "./widget.ts";

export class MazeWalk extends HTMLElement {
  static observedAttributes = ATTRIBUTE_NAMES;

  readonly #widget: Widget;
  readonly #loader: Loader;
  #stopWatching?: () => void;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    this.#widget = new Widget(this, root);
    this.#loader = new Loader(this, this.#widget.model);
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
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#loader.park();
      this.#widget.stage.release();
    });
  }

  attributeChangedCallback(name: AttributeName, before: string | null, now: string | null): void {
    if (before === now) return;
    this.#loader.followAttribute(name);
    if (ATTRIBUTES[name].scope === "host") this.#widget.restyle();
  }

  #loaded(): BoardHandle {
    const { board, problem } = this.#loader.current();
    if (!board) throw problem ?? new MazeError("load-failed", "The scene has not loaded yet.");
    return board;
  }

  get [INTERNALS](): Widget {
    this.#loader.current();
    return this.#widget;
  }

  get value(): string {
    return this.#loader.text;
  }

  /** A framework takes a property away by setting it to null or undefined. */
  set value(text: string | null | undefined) {
    if (typeof text === "string") this.#loader.text = text;
    else if (text === null || text === undefined) this.#loader.reload();
    else refuse("invalid-grid", "The value", "the text of a scene", text);
  }

  get solution(): Solution | null {
    return this.#loader.current().solution;
  }

  get graphSolution(): NetworkSolution | null {
    return this.#loader.current().graphSolution;
  }

  get step(): number {
    return this.#loader.current().view?.step ?? 0;
  }

  /** A framework sets this property where its author wrote the attribute, so text is taken as the attribute. */
  set step(step: number | string | null | undefined) {
    if (step === null || step === undefined || step === "") {
      this.removeAttribute("step");
      this.#loader.step = undefined;
    } else if (typeof step === "number" && !Number.isNaN(step)) this.#loader.step = step;
    else if (typeof step === "string" && /^(\d+|end)$/i.test(step.trim())) {
      this.setAttribute("step", step);
      this.#loader.step = Number.isNaN(Number(step)) ? LAST_STEP : Number(step);
    } else refuse("invalid-option", "The step", "a number", step);
  }

  get stepCount(): number {
    return this.#loader.current().view?.stepCount ?? 0;
  }

  get paused(): boolean {
    return !this.#loader.current().view?.isPlaying;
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

  #measured(): BoardHandle {
    const board = this.#loaded();
    this.#widget.render();
    this.#widget.stage.measure(board);
    return board;
  }

  cellRect(cell: CellInput): DOMRect {
    const board = this.#measured();
    return guard(() => this.#widget.stage.cellRect(board, readCell(cell)));
  }

  nodeRect(name: string): DOMRect {
    if (typeof name !== "string" && typeof name !== "number")
      refuse("invalid-cell", "The node", "a name", name);
    const board = this.#measured();
    return guard(() => this.#widget.stage.toClient(board.nodeBox(String(name))));
  }

  toSVG(options?: FigureOptions): string {
    this.#loaded();
    return this.#widget.toSVG(options ?? {});
  }
}
