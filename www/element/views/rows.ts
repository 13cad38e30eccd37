// A list box that renders only the rows in view, so a million rows cost what ten do.
import { html, nothing } from "lit-html";
import type { Widget } from "../widget.ts";

/** Browsers cap an element's height. Past this the scroll bar stands for more rows than it has pixels. */
const TALLEST = 8_000_000;

export interface Rows<Row> {
  name: string;
  label: string;
  /** How many rows are in view. */
  height: number;
  /** A list that changes with every step keeps its height, so nothing below it moves. */
  isSteady: boolean;
  fetch(from: number, count: number): { total: number; rows: Row[] };
  show(row: Row, index: number): unknown;
  isSelected(row: Row, index: number): boolean;
  isLit(row: Row, index: number): boolean;
  /** Called with nothing when the pointer or the focus leaves. */
  point(row?: Row, index?: number): void;
  choose(row: Row, index: number): void;
}

/** For each list: how many rows are scrolled out above, and the row that the keyboard is on. */
const places = new WeakMap<Widget, Map<string, { above: number; active: number }>>();

function placeIn(widget: Widget, name: string) {
  const lists = places.get(widget) ?? new Map();
  const place: { above: number; active: number } = lists.get(name) ?? { above: 0, active: 0 };
  places.set(widget, lists.set(name, place));
  return place;
}

/** A list gets more room when the code is not there to take it. */
export const rowsInView = (widget: Widget) => (widget.hasPanel("code") ? 5 : 8);

export function rowList<Row>(widget: Widget, list: Rows<Row>) {
  const place = placeIn(widget, list.name);
  let { total, rows } = list.fetch(Math.floor(place.above), list.height + 1);
  const hidden = Math.max(0, total - list.height);
  if (place.above > hidden) {
    place.above = hidden;
    ({ total, rows } = list.fetch(hidden, list.height + 1));
  }
  const first = Math.floor(place.above);
  const pitch = matchMedia("(pointer: coarse)").matches ? 44 : 28;
  const range = Math.min(hidden * pitch, TALLEST);
  const top = (place.above / (hidden || 1)) * range - (place.above - first) * pitch;
  const height = (list.isSteady ? list.height : Math.min(total, list.height)) * pitch;
  const id = (index: number) => `${list.name}-${index}`;

  function onScroll({ target }: Event): void {
    place.above = Math.min(1, Math.max(0, (target as Element).scrollTop / (range || 1))) * hidden;
    widget.invalidate();
  }

  function onKey(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      Home: -total,
      End: total,
      Enter: 0,
      " ": 0,
    };
    const move = { ...moves, PageUp: -list.height, PageDown: list.height }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    place.active = Math.max(0, Math.min(total - 1, place.active + move));
    place.above = Math.min(place.active, Math.max(place.above, place.active - list.height + 1));
    (event.currentTarget as Element).scrollTop = (place.above / (hidden || 1)) * range;
    const [row] = list.fetch(place.active, 1).rows;
    if (row && move === 0) list.choose(row, place.active);
    else list.point(row, place.active);
    widget.invalidate();
  }

  const showRow = (row: Row, offset: number) => {
    const index = first + offset;
    return html`<div role="option" id=${id(index)} aria-posinset=${index + 1} aria-setsize=${total}
      aria-selected=${list.isSelected(row, index)}
      class="row ${index === place.active ? "active" : ""} ${list.isLit(row, index) ? "lit" : ""}"
      .style=${`top: ${top + offset * pitch}px; height: ${pitch}px`}
      @pointerenter=${({ pointerType }: PointerEvent) => pointerType !== "touch" && list.point(row, index)}
      @click=${() => {
        place.active = index;
        list.choose(row, index);
      }}>${list.show(row, index)}</div>`;
  };
  const onFocus = ({ target }: Event) =>
    (target as Element).matches(":focus-visible") && list.point(rows[place.active - first], place.active);
  return html`<div class="rows ${place.above < hidden - 0.1 ? "has-more" : ""}" role="listbox" tabindex="0" aria-label=${list.label} .style=${`height: ${height}px`}
    aria-activedescendant=${rows[place.active - first] ? id(place.active) : nothing}
    @scroll=${onScroll} @keydown=${onKey} @focus=${onFocus} @blur=${() => queueMicrotask(list.point)} @pointerleave=${() => list.point()}>
    <div role="presentation" .style=${`height: ${range + height}px`}>${rows.map(showRow)}</div>
  </div>`;
}
