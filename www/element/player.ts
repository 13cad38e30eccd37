// Gives a model's playback its frames, while it can be seen.
import type { Model } from "../model/model.ts";

/** After a longer gap, as when the tab was hidden, playback carries on from where it was. */
const LONGEST_FRAME_MS = 100;

export class Player {
  readonly #model: Model;
  #isVisible = false;
  #isFrameDue = false;

  constructor(model: Model) {
    this.#model = model;
    model.subscribe((news) => news === "changed" && this.#requestFrame());
  }

  set isVisible(isVisible: boolean) {
    this.#isVisible = isVisible;
    this.#requestFrame();
  }

  get #isRunning(): boolean {
    const { view } = this.#model;
    return this.#isVisible && (view?.isPlaying === true || view?.quiz?.replay?.isPlaying === true);
  }

  #requestFrame(previous?: number): void {
    if (this.#isFrameDue || !this.#isRunning) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => {
      const seconds = Math.min(now - (previous ?? now), LONGEST_FRAME_MS) / 1000;
      if (this.#isRunning) this.#model.tick(seconds, matchMedia("(prefers-reduced-motion: reduce)").matches);
      this.#isFrameDue = false;
      this.#requestFrame(now);
    });
  }
}
