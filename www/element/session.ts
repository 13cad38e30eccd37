// One board in wasm and the time it is given: slices for its search, frames for its playback.

import { BoardHandle, type QuizHandle } from "#wasm";
import { guard } from "../api/guard.ts";
import { checkTextSize } from "../api/text-limit.ts";
import type { Solution } from "../api/types.ts";
import { toUtf8 } from "./format.ts";
import { LAST_STEP, type View } from "./view.ts";

const SLICE_MS = 12;
/** Reading or editing a larger maze is enough for one task, so its search waits for the next. */
export const MOST_CELLS_AT_ONCE = 100_000;
/** After a longer gap, as when the tab was hidden, playback carries on from where it was. */
const LONGEST_FRAME_MS = 100;

/** A scene as its author gave it: the text, and the attributes laid over its keys. */
export interface Source {
  text: string;
  attributes: Map<string, string>;
}

/** Where a user had got to. */
export interface Bookmark {
  text: string;
  /** Unknown while the search is running. */
  step?: number;
  quiz?: QuizHandle;
}

interface Listener {
  /** Something that the view or the picture shows is different. */
  changed(): void;
  /** A search got further, which the picture does not show. */
  progressed(): void;
  ended(): void;
  /** A slice or a frame threw. */
  failed(error: unknown): void;
}

export function openBoard({ text, attributes }: Source): BoardHandle {
  checkTextSize(text.length);
  return guard(() => {
    const board = new BoardHandle(toUtf8(text), attributes.get("numbers"));
    try {
      for (const [key, value] of attributes) if (key !== "numbers") board.setAttribute(key, value);
      return board;
    } catch (error) {
      board.free();
      throw error;
    }
  });
}

export function resume(board: BoardHandle, { text, step, quiz }: Bookmark): void {
  board.resume(toUtf8(text));
  if (step !== undefined) board.seek(step);
  if (quiz) board.resumeQuiz(quiz);
}

export class Session {
  readonly board: BoardHandle;
  readonly #listener: Listener;
  #view?: View;
  #searchedRevision = 0;
  #solution?: Solution | null;
  #slice?: ReturnType<typeof setTimeout>;
  #frame?: number;
  #isVisible = false;

  constructor(source: Source, listener: Listener) {
    this.board = openBoard(source);
    this.#listener = listener;
  }

  get view(): View {
    this.#view ??= this.board.view() as View;
    return this.#view;
  }

  get solution(): Solution | null {
    if (this.view.isSearching) return null;
    this.#solution ??= this.board.solution() as Solution | null;
    return this.#solution;
  }

  bookmark(): Bookmark {
    const { step, stepCount, isSearching } = this.view;
    const shown = step === stepCount ? LAST_STEP : step;
    return { text: this.board.text(), step: isSearching ? undefined : shown, quiz: this.board.saveQuiz() };
  }

  set isVisible(isVisible: boolean) {
    this.#isVisible = isVisible;
    this.#scheduleFrame();
  }

  /** To be called after anything is done to the board. A small maze is solved before this returns. */
  catchUp(): void {
    this.#view = undefined;
    if (this.board.revision() !== this.#searchedRevision) {
      this.#searchedRevision = this.board.revision();
      this.#solution = undefined;
      const { rows, cols } = this.view;
      if (rows * cols > MOST_CELLS_AT_ONCE) this.#searchSoon();
      else this.#search();
    }
    this.#scheduleFrame();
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
    const slice = () => (this.#search() ? this.catchUp() : this.#listener.progressed());
    this.#slice = setTimeout(() => this.#inBackground(slice));
  }

  #scheduleFrame(previous?: number): void {
    if (this.#frame !== undefined || !this.#isVisible || !this.view.isPlaying) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = undefined;
      this.#inBackground(() => {
        const seconds = Math.min(now - (previous ?? now), LONGEST_FRAME_MS) / 1000;
        const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
        if (this.#isVisible && this.board.tick(seconds, isStill)) this.#listener.ended();
        this.#scheduleFrame(now);
        this.catchUp();
      });
    });
  }

  #inBackground(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#listener.failed(error);
    }
  }

  stop(): void {
    clearTimeout(this.#slice);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }
}
