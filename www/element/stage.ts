// The canvas: its size, its colours, and when it is painted.
import { type BoardHandle, LookHandle } from "#wasm";
import type { Cell } from "../api/types.ts";
import { newContext, readColors } from "./theme.ts";

/** The width that a standalone figure may take, in CSS pixels. */
const FIGURE_WIDTH = 960;
const FIGURE_FONT = "system-ui, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

let sharedScratch: CanvasRenderingContext2D | undefined;

function scratch(): CanvasRenderingContext2D {
  sharedScratch ??= newContext();
  return sharedScratch;
}

export class Stage {
  /** Takes the focus and the pointer. Its size is set by CSS, and the canvas follows. */
  readonly element = document.createElement("div");
  readonly #root: ShadowRoot;
  readonly #context = newContext();
  #size = { width: 0, height: 0 };
  #colors?: Uint32Array;
  #font = FIGURE_FONT;
  /** One for each pane. */
  titles: string[] = [];

  constructor(root: ShadowRoot) {
    this.#root = root;
    Object.assign(this.element, { className: "stage", tabIndex: 0, role: "application" });
    this.element.append(this.#context.canvas);
  }

  /** Asks for the height at which the maze reads well at the present width. */
  requestHeight(board: BoardHandle): void {
    const width = this.element.clientWidth;
    if (width > 0) this.element.style.setProperty("--preferred", `${board.preferredHeight(width)}px`);
  }

  measure(board: BoardHandle): void {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0) return;
    // A slide deck enlarges its slides with a transform, which would blur the canvas.
    const enlargement = Math.round((4 * this.element.getBoundingClientRect().width) / clientWidth) / 4;
    const ratio = devicePixelRatio * Math.max(1, enlargement);
    const [width, height] = [Math.floor(clientWidth * ratio), Math.floor(clientHeight * ratio)];
    this.#size = { width, height };
    Object.assign(this.#context.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    board.setCanvas(width, height, ratio);
  }

  /** How many of the canvas's pixels there are to a client pixel, and where the canvas is. */
  #placement() {
    const { left, top, width } = this.#context.canvas.getBoundingClientRect();
    return { left, top, scale: width > 0 ? this.#size.width / width : 1 };
  }

  toCanvas({ clientX, clientY }: { clientX: number; clientY: number }): [number, number] {
    const { left, top, scale } = this.#placement();
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  cellRect(board: BoardHandle, { row, col }: Cell): DOMRect {
    const [x = 0, y = 0, side = 0] = board.cellSquare(row, col);
    const { left, top, scale } = this.#placement();
    return new DOMRect(left + x / scale, top + y / scale, side / scale, side / scale);
  }

  forgetColors(): void {
    this.#colors = undefined;
  }

  #withLook<T>(isFigure: boolean, draw: (look: LookHandle) => T): T {
    if (!this.#colors && this.element.isConnected) {
      this.#colors = readColors(this.#root);
      this.#font = getComputedStyle(this.element).fontFamily;
    }
    const look = new LookHandle(
      this.#colors ?? colorsAwayFromPage(this.#root),
      isFigure ? FIGURE_FONT : this.#font,
      this.titles,
    );
    try {
      return draw(look);
    } finally {
      look.free();
    }
  }

  paint(board: BoardHandle): void {
    if (this.#size.height > 0) this.#withLook(false, (look) => board.paint(this.#context, scratch(), look));
  }

  toSVG(board: BoardHandle, title: string): string {
    return this.#withLook(true, (look) => board.svg(look, FIGURE_WIDTH, title));
  }

  /** Sizes the context's canvas to the figure, at `ratio` pixels to a CSS pixel, and paints it. */
  paintFigure(board: BoardHandle, context: CanvasRenderingContext2D, ratio: number): void {
    this.#withLook(true, (look) => board.paintFigure(context, scratch(), look, FIGURE_WIDTH, ratio));
  }

  release(): void {
    this.#context.canvas.width = 0;
    this.#colors = undefined;
  }
}

/** An element outside the document has no computed styles, so a stand-in is asked for a moment. */
function colorsAwayFromPage(root: ShadowRoot): Uint32Array {
  const standIn = document.documentElement.appendChild(document.createElement("div"));
  const shadow = standIn.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [...root.adoptedStyleSheets];
  shadow.append(...Array.from(root.children, (child) => child.cloneNode(true)));
  const colors = readColors(shadow);
  standIn.remove();
  return colors;
}
