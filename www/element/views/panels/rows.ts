// A list box that renders only the rows in view, so a million rows cost what ten do.
import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { State } from "../../../model/model.ts";
import { hasPanel } from "../../../model/panels.ts";
import type { Context } from "../context.ts";

/** Browsers cap an element's height. Past this the scroll bar stands for more rows than it has pixels. */
const TALLEST = 8_000_000;

export interface Rows<Row> {
  name: string;
  label: string;
  /** How many rows are in view. */
  height: number;
  /** A list that changes with every step keeps its height, so nothing below it moves. */
  isSteady: boolean;
  /** Whenever this is another row, the list scrolls to it. */
  followed?: number;
  fetch(from: number, count: number): { total: number; rows: Row[] };
  show(row: Row, index: number): unknown;
  isSelected(row: Row, index: number): boolean;
  isLit(row: Row, index: number): boolean;
  /** Called with nothing when the pointer or the focus leaves. */
  point(row?: Row, index?: number): void;
  choose(row: Row, index: number): void;
}

interface Position {
  /** How many rows are scrolled out above. */
  above: number;
  /** The row that the keyboard is on. */
  active: number;
  followed?: number;
}

const positions = new WeakMap<State, Map<string, Position>>();

function positionIn(state: State, name: string): Position {
  const lists = positions.get(state) ?? new Map<string, Position>();
  const position = lists.get(name) ?? { above: 0, active: 0 };
  positions.set(state, lists.set(name, position));
  return position;
}

/** A list gets more room when the code is not there to take it. */
export const rowsInView = (state: State) => (hasPanel(state, "code") ? 5 : 8);

export function rowList<Row>({ state, commands }: Context, list: Rows<Row>) {
  const position = positionIn(state, list.name);
  const moveTo = (index: number) => {
    position.active = index;
    position.above = Math.min(index, Math.max(position.above, index - list.height + 1));
  };
  const jump = list.followed === position.followed ? undefined : list.followed;
  position.followed = list.followed;
  if (jump !== undefined) moveTo(jump);
  let { total, rows } = list.fetch(Math.floor(position.above), list.height + 1);
  const hidden = Math.max(0, total - list.height);
  if (position.above > hidden) {
    position.above = hidden;
    ({ total, rows } = list.fetch(hidden, list.height + 1));
  }
  const first = Math.floor(position.above);
  const pitch = matchMedia("(pointer: coarse)").matches ? 44 : 28;
  const range = Math.min(hidden * pitch, TALLEST);
  const scrollTop = () => (position.above / (hidden || 1)) * range;
  const top = scrollTop() - (position.above - first) * pitch;
  const height = (list.isSteady ? list.height : Math.min(total, list.height)) * pitch;
  const id = (index: number) => `${list.name}-${index}`;

  function onScroll({ target }: Event): void {
    position.above = Math.min(1, Math.max(0, (target as Element).scrollTop / (range || 1))) * hidden;
    commands.redraw();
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
    moveTo(Math.max(0, Math.min(total - 1, position.active + move)));
    (event.currentTarget as Element).scrollTop = scrollTop();
    const [row] = list.fetch(position.active, 1).rows;
    if (row && move === 0) list.choose(row, position.active);
    else list.point(row, position.active);
    commands.redraw();
  }

  const showRow = (row: Row, offset: number) => {
    const index = first + offset;
    return html`<div role="option" id=${id(index)} aria-posinset=${index + 1} aria-setsize=${total}
      aria-selected=${list.isSelected(row, index)}
      class="row ${index === position.active ? "active" : ""} ${list.isLit(row, index) ? "lit" : ""}"
      .style=${`top: ${top + offset * pitch}px; height: ${pitch}px`}
      @pointerenter=${({ pointerType }: PointerEvent) => pointerType !== "touch" && list.point(row, index)}
      @click=${() => {
        position.active = index;
        list.choose(row, index);
      }}>${list.show(row, index)}</div>`;
  };
  const onFocus = ({ target }: Event) =>
    (target as Element).matches(":focus-visible") &&
    list.point(rows[position.active - first], position.active);
  return html`<div class="rows ${position.above < hidden - 0.1 ? "has-more" : ""}" role="listbox" tabindex="0" aria-label=${list.label} .style=${`height: ${height}px`}
    aria-activedescendant=${rows[position.active - first] ? id(position.active) : nothing}
    .scrollTop=${jump === undefined ? noChange : live(scrollTop())}
    @scroll=${onScroll} @keydown=${onKey} @focus=${onFocus} @blur=${() => queueMicrotask(list.point)} @pointerleave=${() => list.point()}>
    <div role="presentation" .style=${`height: ${range + height}px`}>${rows.map(showRow)}</div>
  </div>`;
}
