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

export function shortcuts({ words }: Context) {
  const row = ([name, keys]: [string, string[]]) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words.shortcuts[name as keyof typeof KEYS]}</dd>`;
  const dialog = createRef<HTMLDialogElement>();
  return html`<dialog ${ref(dialog)} aria-label=${words.controls.keys}>
    <div class="heading">
      <b>${words.controls.keys}</b>${iconButton("close", words.controls.close, () => dialog.value?.close())}
    </div>
    <dl>${Object.entries(KEYS).map(row)}</dl>
  </dialog>`;
}
