// Labelled controls, each bound to a scene key.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { AttributeName } from "../../model/attributes.ts";
import type { Context } from "./context.ts";
import { input, select } from "./controls.ts";

export const field = (label: string, control: unknown) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export const checkbox = (label: string, isOn: boolean, turn: (isOn: boolean) => void) =>
  html`<label class="flag"><input type="checkbox" .checked=${live(isOn)}
    @change=${({ target }: Event) => turn((target as HTMLInputElement).checked)} />${label}</label>`;

export function fieldsFor({ state, commands }: Context) {
  const set = (key: AttributeName) => (value: string) => commands.choose({ [key]: value });
  return {
    choice: (
      label: string,
      key: AttributeName,
      options: Record<string, string>,
      value = state.settingOrDefault(key),
    ) => field(label, select(label, Object.entries(options), value, set(key))),
    typed: (
      label: string,
      key: AttributeName,
      type: "text" | "number",
      value = state.settingOrDefault(key),
    ) => field(label, input(type, label, value, set(key))),
    flag: (label: string, key: AttributeName) =>
      checkbox(label, state.setting(key) === "true", (isOn) => set(key)(isOn ? "true" : "")),
  };
}
