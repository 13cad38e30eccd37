// A reveal.js slide has a fixed height and does not scroll, so the board gets what the rest of the slide leaves.

const LEAST_ROOM = 120;

/** The height of each slide when the deck was last asked to lay it out. */
const laidOut = new WeakMap<Element, number>();

export function fitSlide(host: Element, stage: HTMLElement): void {
  const slide = host.closest<HTMLElement>(".reveal .slides section");
  const deck = host.closest<HTMLElement>(".reveal .slides");
  // Only slides on screen have a deck of their own height. In the scroll view it holds them all.
  if (!slide || !deck?.style.height.endsWith("px")) return;
  const room = deck.clientHeight - (slide.scrollHeight - stage.clientHeight);
  stage.style.setProperty("--slide-room", `${Math.max(LEAST_ROOM, room)}px`);
  if (laidOut.get(slide) === slide.scrollHeight) return;
  laidOut.set(slide, slide.scrollHeight);
  // The deck centred the slide, and stretched its parts, before the board had a height. It does so again on this.
  requestAnimationFrame(() => dispatchEvent(new Event("resize")));
}
