// What the legend and the ends have in common.
import { html } from "lit-html";
import type { Corrections } from "#rust/Corrections.ts";
import type { Preview } from "#rust/Preview.ts";

/** A maze as it was last read, and the way to have it read again. */
export interface Correcting {
  preview: Preview;
  corrections: Corrections;
  correct(changes: Corrections): void;
}

export function toggle(label: string, isOn: boolean, action: () => void) {
  return html`<button type="button" class="text-button" aria-pressed=${isOn} @click=${action}>${label}</button>`;
}
