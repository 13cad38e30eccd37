// The few kinds of control that every panel is made of.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type IconName, icon } from "./icons.ts";

/** `aria-disabled` rather than `disabled`, which would drop the focus when the last step is reached. */
export function iconButton(name: IconName, label: string, action: () => void, isEnabled = true) {
  return html`<button type="button" class="icon-button ${name}" aria-label=${label} title=${label}
    aria-disabled=${!isEnabled} @click=${() => isEnabled && action()}>${icon(name)}</button>`;
}

export function textButton(label: string, action: () => void, kind: "primary" | "plain" = "plain") {
  return html`<button type="button" class="text-button ${kind}" @click=${() => action()}>${label}</button>`;
}

export function select(
  label: string,
  options: [value: string, text: string][],
  value: string,
  choose: (value: string) => void,
) {
  const onChange = (event: Event) => choose((event.target as HTMLSelectElement).value);
  return html`<select aria-label=${label} @change=${onChange}>
    ${options.map(([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`)}
  </select>`;
}

/** A field that the user types in. It shows `value` again if what was typed is refused. `follow` hears each key. */
export function input(
  type: "text" | "number",
  label: string,
  value: string,
  choose: (value: string) => void,
  follow?: (value: string) => void,
) {
  const onInput = ({ target }: Event) => follow?.((target as HTMLInputElement).value);
  const onChange = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const typed = field.value;
    field.value = value;
    choose(typed);
  };
  return html`<input type=${type} step="any" aria-label=${label} .value=${value} spellcheck="false" @input=${onInput} @change=${onChange} />`;
}
