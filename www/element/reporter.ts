// The element's events. They fire after the DOM is up to date, so a listener sees a settled widget.
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

/** A solution with more cells than this is built only if a listener asks, since that takes several frames. */
const MOST_EAGER_CELLS = 100_000;

export class Reporter {
  readonly #host: HTMLElement;
  #queued: [type: string, detail: unknown][] = [];
  #solved?: { session: Session; revision: number };
  #step?: number;
  #answers = 0;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  queue(type: "change" | "ended" | "error", detail?: unknown): void {
    this.#queued.push([type, detail]);
  }

  hasQueued(type: string): boolean {
    return this.#queued.some(([queued]) => queued === type);
  }

  hasNewAnswer({ quiz }: View): boolean {
    return (quiz?.answers ?? 0) > this.#answers;
  }

  /** Fires what is queued, and an event for each way that `session` differs from the last report. */
  report(session?: Session): void {
    const queued = this.#queued.splice(0).map(([type, detail]) => newEvent(type, detail));
    const isLast = ({ type }: Event) => type === "ended";
    const news = session && !session.view.isSearching ? this.#news(session) : [];
    for (const event of [...queued.filter((event) => !isLast(event)), ...news, ...queued.filter(isLast)]) {
      this.#host.dispatchEvent(event);
    }
  }

  #news(session: Session): Event[] {
    const { view } = session;
    const events: Event[] = [];
    const revision = session.board.revision();
    if (this.#solved?.session !== session || this.#solved.revision !== revision) {
      this.#solved = { session, revision };
      const { outcome } = view.lanes[0];
      const failure: unknown = session.board.failure();
      if (failure) events.push(newEvent("error", failure));
      if (outcome) events.push(solveEvent(session, outcome.listedCells > MOST_EAGER_CELLS));
    }
    if (this.#step !== undefined && this.#step !== view.step)
      events.push(newEvent("step", { step: view.step }));
    this.#step = view.step;
    if (view.quiz?.feedback && this.hasNewAnswer(view)) {
      const { feedback, isFinished, mistakes } = view.quiz;
      events.push(newEvent("answer", { correct: feedback.isCorrect, finished: isFinished, mistakes }));
    }
    this.#answers = view.quiz?.answers ?? 0;
    return events;
  }
}

/** An `error` that bubbled would reach the host's `window.onerror`. */
function newEvent(type: string, detail: unknown): Event {
  return new CustomEvent(type, { detail, bubbles: type !== "error" });
}

function solveEvent(session: Session, isLazy: boolean): Event {
  if (!isLazy) return newEvent("solve", session.solution);
  return Object.defineProperty(newEvent("solve", null), "detail", { get: () => session.solution });
}
