import { html } from "lit-html";
import type { Messages } from "../messages/index.ts";
import type { Widget } from "../widget.ts";
import { iconButton } from "./controls.ts";

/** As keyboard.ts handles them. */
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
  ends: ["Home", "End"],
  zoom: ["+", "−", "0"],
  undo: ["Ctrl + Z", "Ctrl + Y"],
  leave: ["Tab"],
};

export function shortcuts({ words, root }: Widget) {
  const row = ([name, keys]: [string, string[]]) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words.shortcuts[name as keyof typeof KEYS]}</dd>`;
  return html`<dialog aria-label=${words.controls.keys}>
    <div class="heading">
      <b>${words.controls.keys}</b>${iconButton("close", words.controls.close, () => root.querySelector("dialog")?.close())}
    </div>
    <dl>${Object.entries(KEYS).map(row)}</dl>
  </dialog>`;
}
