// What a finger on the board means. A swipe up or down always scrolls the page, so a finger draws only once it has
// shown that it wants to: by going sideways, or by resting first.

const HOLD_MS = 300;
/** How far a finger may wander, in CSS pixels, and still be resting. */
const SLOP = 8;

/** A finger that has landed, and is not yet known to be scrolling, tapping or drawing. */
export class UndecidedTouch {
  readonly landing: PointerEvent;
  readonly #timer: ReturnType<typeof setTimeout>;

  constructor(landing: PointerEvent, onHold: () => void) {
    this.landing = landing;
    this.#timer = setTimeout(onHold, HOLD_MS);
  }

  /** Returns whether the finger is going sideways. */
  follow({ clientX, clientY }: PointerEvent): boolean {
    const across = Math.abs(clientX - this.landing.clientX);
    const down = Math.abs(clientY - this.landing.clientY);
    if (Math.hypot(across, down) <= SLOP) return false;
    this.forget();
    return across > down;
  }

  forget(): void {
    clearTimeout(this.#timer);
  }
}
