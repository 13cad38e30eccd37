// The editor and its buttons, for a language that runs here.
import { html } from "lit-html";
import { icon } from "../../element/views/icons.ts";
import type { Runnable } from "../running/sandbox.ts";
import { type Template, template } from "../templates.ts";
import { linkTo } from "../work.ts";
import type { Context } from "./context.ts";
import { copyButton } from "./copy-button.ts";

export function programPanel(context: Context, language: Runnable) {
  const { bench, editor, words } = context;
  const isRunning = bench.status.kind === "running";
  const startFrom = ({ target }: Event) => {
    const menu = target as HTMLSelectElement;
    editor.replace(template(language, menu.value as Template, bench.rules, words.comments));
    menu.value = "";
  };
  return html`<p class="contract">
      ${words.contract(html`<code>solve(grid, start, goal)</code>`)}${words.grid(bench.rules.costs)}${words.answer}
    </p>
    ${editor.show(language, bench.text, words.program)}
    <div class="actions">
      <button type="button" class="text-button primary" @click=${() => (isRunning ? bench.stop() : bench.run())}>
        ${icon(isRunning ? "close" : "play")}${isRunning ? words.stop : words.run}
      </button>
      <select aria-label=${words.template} @change=${startFrom}>
        <option value="" selected hidden>${words.template}</option>
        ${Object.entries(words.templates).map(([name, title]) => html`<option value=${name}>${title}</option>`)}
      </select>
      ${copyButton(context, words.copyLink, () => linkTo(bench.work.choices, bench.text))}
      <small id="keys">${words.keys}</small>
    </div>`;
}
