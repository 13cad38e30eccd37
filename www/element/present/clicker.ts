// A presenter's clicker sends PageDown and PageUp to wherever the focus is, which in a deck is seldom the widget.
import type { Commands } from "../../model/commands.ts";
import type { Model } from "../../model/model.ts";

const FIELDS = "textarea, [contenteditable], dialog *, input:not([type=range], [type=checkbox])";

/** Whether the room is looking at it. A deck keeps the slides around the current one laid out, and fades between them. */
function isOnShow(host: HTMLElement): boolean {
  if (host.clientWidth === 0 || getComputedStyle(host).visibility !== "visible") return false;
  if (host.closest(".reveal:not(.overview, .paused) section.present"))
    return !host.closest("section:is(.past, .future)");
  const { x, y, width, height } = host.getBoundingClientRect();
  const root = host.getRootNode() as Document | ShadowRoot;
  return !host.closest(".reveal") && root.elementFromPoint(x + width / 2, y + height / 2) === host;
}

/** Past either end of the search the key is left to the host, so that a deck turns its slide. */
export function clickerListener(host: HTMLElement, model: Model, commands: Commands) {
  return (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const { view, inputs, isSecret } = model;
    if (!["PageDown", "PageUp"].includes(key) || ctrlKey || metaKey || altKey) return;
    const target = event.composedPath()[0] as Element;
    if (!view || !inputs.isPresenting || target.matches?.(FIELDS) || !isOnShow(host)) return;
    const hasRoom = key === "PageUp" ? view.step > 0 : view.step < view.stepCount || view.isSearching;
    if (hasRoom && !isSecret) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (key === "PageUp") commands.stepBy(-1);
      else commands.advance();
    } else if (host.matches(":focus-within")) {
      // A slider or a list would take the key as its own, and a slide that is gone must not keep the others.
      if (target.matches("input, select, [role=listbox]")) event.preventDefault();
      if (host.closest(".reveal")) (target as HTMLElement).blur();
    }
  };
}
