// Whether a saved figure carries its legend and caption.
import { html } from "lit-html";
import { pageMessages } from "../messages/index.ts";

let isAnnotated = true;

export const figureOptions = () => ({ legend: isAnnotated, caption: isAnnotated });

export function annotationSwitch() {
  const follow = ({ target }: Event) => {
    isAnnotated = (target as HTMLInputElement).checked;
  };
  return html`<label class="switch">
    <input type="checkbox" .checked=${isAnnotated} @change=${follow} />${pageMessages().share.annotated}
  </label>`;
}
