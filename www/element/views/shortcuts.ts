import { html } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import type { Messages } from "../messages/index.ts";
import type { Context } from "./context.ts";
import { iconButton } from "./controls.ts";

/** As input/keyboard.ts handles them. */
const KEYS: Record<keyof Messages["shortcuts"], string[]> = {
  move: ["← ↑ ↓ →"],
  draw: ["Shift + ← ↑ ↓ →"],
  use: ["Enter", "Space"],
  wall: ["W", "E"],
  markers: ["S", "G"],
  cost: ["1 – 9"],
  inspect: ["I"],
  play: ["P"],
  step: [",", "."],
  clicker: ["PageUp", "PageDown"],
  ask: ["A"],
  ends: ["Home", "End"],
  zoom: ["+", "−", "0"],
  undo: ["Ctrl + Z", "Ctrl + Y"],
  leave: ["Tab"],
};

/** As input/graph-keys.ts handles them. */
const GRAPH_KEYS: Record<keyof Messages["graph"]["shortcuts"], string[]> = {
  move: KEYS.move,
  turn: ["PgUp", "PgDn"],
  edges: ["[", "]"],
  use: KEYS.use,
  nudge: KEYS.draw,
  node: ["N"],
  edge: ["E"],
  rename: ["R", "F2"],
  number: KEYS.cost,
  markers: KEYS.markers,
  remove: ["Delete"],
  text: ["T"],
  inspect: KEYS.inspect,
};

export function shortcuts({ state, words }: Context) {
  const { play, step, ends, zoom, undo, leave } = KEYS;
  const [all, meanings]: [Record<string, string[]>, Record<string, string>] = state.view?.graph
    ? [
        { ...GRAPH_KEYS, play, step, ends, zoom, undo, leave },
        { ...words.shortcuts, ...words.graph.shortcuts },
      ]
    : [KEYS, words.shortcuts];
  const row = ([name, keys]: [string, string[]]) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${meanings[name]}</dd>`;
  const dialog = createRef<HTMLDialogElement>();
  return html`<dialog ${ref(dialog)} aria-label=${words.controls.keys}>
    <div class="heading">
      <b>${words.controls.keys}</b>${iconButton("close", words.controls.close, () => dialog.value?.close())}
    </div>
    <dl>${Object.entries(all).map(row)}</dl>
  </dialog>`;
}
