// One board in wasm, and the slices of time that its search is given.
import { BoardHandle } from "#wasm";
import { guard } from "../api/guard.ts";
import type { NetworkSolution } from "../api/network.ts";
import { checkTextSize } from "../api/text-limit.ts";
import type { Solution } from "../api/types.ts";
import { toUtf8 } from "./utf8.ts";
import { nodeCount, type View } from "./view.ts";

const SLICE_MS = 12;
const MOST_CELLS_AT_ONCE = 100_000;

/** A scene as its author gave it. */
export interface Source {
  text: string;
  /** Laid over the text's keys. */
  attributes?: Map<string, string>;
  /** For keys that the text leaves out. */
  fallbacks?: Map<string, string>;
}

interface Listener {
  /** Something that the view or the picture shows is different. */
  changed(): void;
  /** A search got further, which the picture does not show. */
  progressed(): void;
  /** A slice threw. */
  failed(error: unknown): void;
}

export function openBoard({ text, attributes = new Map(), fallbacks = new Map() }: Source): BoardHandle {
  checkTextSize(text.length);
  return guard(() => {
    const board = new BoardHandle(toUtf8(text), attributes.get("numbers") ?? fallbacks.get("numbers"));
    try {
      const written = new Map<string, string>(fallbacks.size > 0 ? board.view().settings : []);
      for (const [key, value] of [...[...fallbacks].filter(([key]) => !written.has(key)), ...attributes]) {
        if (key !== "numbers") board.setAttribute(key, value);
      }
      return board;
    } catch (error) {
      board.free();
      throw error;
    }
  });
}

export class Session {
  readonly board: BoardHandle;
  readonly #listener: Listener;
  #view?: View;
  #searchedRevision = 0;
  #solution?: Solution | null;
  #graphSolution?: NetworkSolution | null;
  #slice?: ReturnType<typeof setTimeout>;

  constructor(source: Source, listener: Listener) {
    this.board = openBoard(source);
    this.#listener = listener;
  }

  get view(): View {
    this.#view ??= this.board.view() as View;
    return this.#view;
  }

  /** Whether reading or editing the scene is enough for one task, so that what follows waits for the next. */
  get isLarge(): boolean {
    return nodeCount(this.view) > MOST_CELLS_AT_ONCE;
  }

  get solution(): Solution | null {
    if (this.view.isSearching) return null;
    this.#solution ??= this.board.solution() as Solution | null;
    return this.#solution;
  }

  get graphSolution(): NetworkSolution | null {
    if (this.view.isSearching) return null;
    this.#graphSolution ??= this.board.graphSolution() as NetworkSolution | null;
    return this.#graphSolution;
  }

  /** To be called after anything is done to the board. A small maze is solved before this returns. */
  catchUp(): void {
    this.#view = undefined;
    if (this.board.revision() !== this.#searchedRevision) {
      this.#searchedRevision = this.board.revision();
      this.#solution = this.#graphSolution = undefined;
      if (this.isLarge) this.#searchSoon();
      else this.#search();
    }
    this.#listener.changed();
  }

  /** Returns whether the search is over. */
  #search(): boolean {
    clearTimeout(this.#slice);
    this.#view = undefined;
    const deadline = performance.now() + SLICE_MS;
    while (this.board.work()) {
      if (performance.now() < deadline) continue;
      this.#searchSoon();
      return false;
    }
    return true;
  }

  /** Timers rather than frames, because a widget off screen or in a hidden tab still solves. */
  #searchSoon(): void {
    clearTimeout(this.#slice);
    this.#slice = setTimeout(() => {
      try {
        if (this.#search()) this.catchUp();
        else this.#listener.progressed();
      } catch (error) {
        this.#listener.failed(error);
      }
    });
  }

  stop(): void {
    clearTimeout(this.#slice);
  }
}
