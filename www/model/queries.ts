// What is read from a board beside its view, because it may be large and is not always on show.
import type { FrontierRows } from "#rust/FrontierRows.ts";
import type { TreeView } from "#rust/TreeView.ts";
import type { BoardHandle } from "#wasm";
import type { CellView, CodeLine, PathView, Place, TableRow } from "./view.ts";

export class Queries {
  readonly #board: () => BoardHandle;

  constructor(board: () => BoardHandle) {
    this.#board = board;
  }

  /** What a reader is told that a place is called, in the scene's coordinates. */
  nameOf(place: Place): string {
    return typeof place === "string" ? place : this.#board().nameOf(place[0], place[1]);
  }

  describe(place: Place): CellView {
    return this.#board().describe(place);
  }

  frontierRows(isBackward: boolean, from: number, count: number): FrontierRows {
    return this.#board().frontierRows(isBackward, from, count);
  }

  tree(): TreeView {
    return this.#board().tree();
  }

  pathRows(from: number, count: number): PathView[] {
    return this.#board().pathRows(from, count);
  }

  pathText(number: number): string {
    return this.#board().pathText(number);
  }

  code(): CodeLine[] {
    return this.#board().code();
  }

  table(mostSteps: number, mostAncestors: number): TableRow[] {
    return this.#board().table(mostSteps, mostAncestors);
  }

  successorLists(): string[][] {
    return this.#board().successorLists();
  }
}
