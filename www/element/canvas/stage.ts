// The canvas: its size, its colours, and when it is painted.
import type { BoardHandle } from "#wasm";
import type { Cell } from "../../api/types.ts";
import { FIGURE_WIDTH, type Look, withLook } from "../../model/look.ts";
import { newProbes, readColors, readThemeColors } from "./colors.ts";
import { fitSlide } from "./slide.ts";
import { newContext, parseSvg } from "./surfaces.ts";

/** The board's shares of a lecture's width and height with the notes beside it, and below, as in styles/present.css. */
const BESIDE = [0.61, 0.93] as const;
const BELOW = [0.98, 0.77] as const;
/** A lecture's picture is drawn as for a widget this tall and then enlarged, so that its numerals grow too. */
const LECTURE_HEIGHT = { one: 480, several: 600 };
/** How far a board may shrink for notes beside it, where the whole of the code fits. Compared boards are small already. */
const LEAST_SHARE = { one: 0.8, several: 0.9 };

let sharedScratch: CanvasRenderingContext2D | undefined;

function scratch(): CanvasRenderingContext2D {
  sharedScratch ??= newContext();
  return sharedScratch;
}

export class Stage {
  /** Takes the focus and the pointer. Its size is set by CSS, and the canvas follows. */
  readonly element = document.createElement("div");
  readonly probes = newProbes();
  readonly #root: ShadowRoot;
  readonly #context = newContext();
  #size = { width: 0, height: 0 };
  #colors?: Uint32Array;
  #font?: string;
  #ownsPage = false;
  /** One for each pane. */
  titles: string[] = [];
  /** Whether a lecture's notes can go beside the board at little cost to its size. */
  hasRoomBeside = true;

  constructor(root: ShadowRoot) {
    this.#root = root;
    Object.assign(this.element, { className: "stage", tabIndex: 0, role: "application" });
    this.element.append(this.#context.canvas);
  }

  /** Whether there are no notes around the board for a swipe or the wheel to scroll. */
  get ownsPage(): boolean {
    return this.#ownsPage;
  }

  ownPage(): void {
    this.#ownsPage = true;
    this.element.classList.add("owns-touch");
  }

  /** Asks for the height at which the maze reads well at the present width. */
  requestHeight(board: BoardHandle): void {
    const width = this.element.clientWidth;
    if (width === 0) return;
    this.element.style.setProperty("--preferred", `${board.preferredHeight(width)}px`);
    fitSlide(this.#root.host, this.#lectern ?? this.element);
  }

  /** What holds the board and its notes while presenting. */
  get #lectern(): HTMLElement | null {
    return this.element.closest(".lectern");
  }

  /** Chooses the place of a lecture's notes, and returns how much its picture is enlarged. */
  #arrange(board: BoardHandle, { clientWidth, clientHeight }: HTMLElement): number {
    const boards = this.titles.length > 1 ? "several" : "one";
    const scale = Math.max(1, clientHeight / LECTURE_HEIGHT[boards]);
    const unit = ([across, down]: readonly [number, number]) =>
      board.fittedUnit((across * clientWidth) / scale, (down * clientHeight) / scale);
    this.hasRoomBeside = clientWidth > clientHeight && unit(BESIDE) >= LEAST_SHARE[boards] * unit(BELOW);
    return scale;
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
    const lectern = this.#lectern;
    board.setCanvas(width, height, ratio * (lectern ? this.#arrange(board, lectern) : 1), lectern !== null);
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
    return this.toClient([x, y, side, side]);
  }

  /** From the canvas's x, y, width and height. */
  toClient([x = 0, y = 0, width = 0, height = 0]: Iterable<number>): DOMRect {
    const { left, top, scale } = this.#placement();
    return new DOMRect(left + x / scale, top + y / scale, width / scale, height / scale);
  }

  forgetColors(): void {
    this.#colors = undefined;
  }

  figureLook(): Look {
    if (!this.#colors && this.element.isConnected) {
      this.#colors = readColors(this.probes);
      this.#font = getComputedStyle(this.element).fontFamily;
    }
    const colors = this.#colors ?? readThemeColors(this.#root, this.probes.closest(".dark") !== null);
    return { colors, titles: this.titles };
  }

  lightColors(): Uint32Array {
    return readThemeColors(this.#root, false);
  }

  paint(board: BoardHandle): void {
    if (this.#size.height === 0) return;
    withLook({ ...this.figureLook(), font: this.#font }, (look) =>
      board.paint(this.#context, scratch(), look),
    );
  }

  /** Sizes the context's canvas to the figure, at `ratio` pixels to a CSS pixel, and paints it. */
  paintFigure(
    board: BoardHandle,
    context: CanvasRenderingContext2D,
    ratio: number,
    annotations: Partial<Look>,
  ): void {
    withLook({ ...this.figureLook(), ...annotations }, (look) =>
      board.paintFigure(context, scratch(), look, FIGURE_WIDTH, ratio),
    );
  }

  /** Puts a vector figure beside the canvas, for the print styles to show in its place, or takes it away. */
  showFigure(svg?: string): void {
    this.element.querySelector("svg")?.remove();
    if (svg) this.element.append(parseSvg(svg));
  }

  release(): void {
    this.#context.canvas.width = 0;
    this.#colors = undefined;
  }
}
