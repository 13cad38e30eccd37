// The element's events. They fire after the DOM is up to date, so a listener sees a settled widget.
import type { BoardHandle } from "#wasm";
import type { Model } from "../model/model.ts";
import type { View } from "../model/view.ts";

/** A solution with more cells than this is built only if a listener asks, since that takes several frames. */
const MOST_EAGER_CELLS = 100_000;

export class Reporter {
  readonly #host: HTMLElement;
  readonly #model: Model;
  #queued: [type: string, detail: unknown][] = [];
  #solved?: { board: BoardHandle; revision: number };
  #step?: number;
  #answers = 0;
  #unread = 0;

  constructor(host: HTMLElement, model: Model) {
    this.#host = host;
    this.#model = model;
    model.subscribe((news) => {
      if (news === "edited") this.#queued.push(["change", undefined]);
      if (news === "ended") this.#queued.push(["ended", undefined]);
      if (news === "failed") this.#queued.push(["error", model.problem]);
      // Those answers were reported when they were given.
      if (news === "restored") this.#answers = model.view?.quiz?.answers ?? 0;
    });
  }

  hasQueued(type: string): boolean {
    return this.#queued.some(([queued]) => queued === type);
  }

  /** An answer that could not be read has a verdict to announce, but no event. */
  get hasNewVerdict(): boolean {
    return this.#hasNewAnswer || (this.#model.view?.quiz?.unread ?? 0) > this.#unread;
  }

  get #hasNewAnswer(): boolean {
    return (this.#model.view?.quiz?.answers ?? 0) > this.#answers;
  }

  /** Fires what is queued, and an event for each way that the model differs from the last report. */
  report(): void {
    const { board, view, problem } = this.#model;
    const queued = this.#queued.splice(0).map(([type, detail]) => newEvent(type, detail));
    const isLast = ({ type }: Event) => type === "ended";
    const news = board && view && !problem && !view.isSearching ? this.#news(board, view) : [];
    for (const event of [...queued.filter((event) => !isLast(event)), ...news, ...queued.filter(isLast)]) {
      this.#host.dispatchEvent(event);
    }
  }

  #news(board: BoardHandle, view: View): Event[] {
    const events: Event[] = [];
    const revision = board.revision();
    if (this.#solved?.board !== board || this.#solved.revision !== revision) {
      this.#solved = { board, revision };
      const { outcome } = view.lanes[0];
      const failure: unknown = board.failure();
      if (failure) events.push(newEvent("error", failure));
      if (outcome && !outcome.isStopped)
        events.push(solveEvent(this.#model, outcome.listedCells > MOST_EAGER_CELLS));
    }
    if (this.#step !== undefined && this.#step !== view.step)
      events.push(newEvent("step", { step: view.step }));
    this.#step = view.step;
    if (view.quiz?.feedback && this.#hasNewAnswer) {
      const { feedback, isFinished, mistakes } = view.quiz;
      events.push(newEvent("answer", { correct: feedback.isCorrect, finished: isFinished, mistakes }));
    }
    this.#answers = view.quiz?.answers ?? 0;
    this.#unread = view.quiz?.unread ?? 0;
    return events;
  }
}

/** An `error` that bubbled would reach the host's `window.onerror`. */
function newEvent(type: string, detail: unknown): Event {
  return new CustomEvent(type, { detail, bubbles: type !== "error" });
}

function solveEvent(model: Model, isLazy: boolean): Event {
  const [type, get] = model.view?.graph
    ? ["graphsolve", () => model.graphSolution]
    : ["solve", () => model.solution];
  return isLazy ? Object.defineProperty(newEvent(type, null), "detail", { get }) : newEvent(type, get());
}
