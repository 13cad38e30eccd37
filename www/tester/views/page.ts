// The whole page: the header, the rules, and the program beside its result.
import { html, nothing } from "lit-html";
import { messagesFor } from "../../element/messages/index.ts";
import { select } from "../../element/views/controls.ts";
import { toggleLanguage, toggleTheme } from "../../page/keeping/preferences.ts";
import { pageMessages } from "../../page/messages/index.ts";
import { type Choices, isRunnable, LANGUAGES } from "../work.ts";
import { batchSteps } from "./batch.ts";
import type { Context } from "./context.ts";
import { programPanel } from "./program.ts";
import { result } from "./result.ts";

function header({ redraw }: Context) {
  const words = pageMessages();
  const switchLanguage = () => {
    toggleLanguage();
    redraw();
  };
  return html`<header>
    <a class="home" href="index.html"><img src="icon.svg" alt="" width="24" height="24" />mazewalk</a>
    <a href="lessons/${words.folder}/index.html">${words.lessons}</a>
    <button type="button" class="language" lang=${words.otherLanguage[0]} @click=${switchLanguage}>${words.otherLanguage[1]}</button>
    <button type="button" aria-label=${words.theme} title=${words.theme} @click=${toggleTheme}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8" /><path fill="currentColor" d="M12 4a8 8 0 010 16z" /></svg>
    </button>
  </header>`;
}

function choices({ bench, words }: Context) {
  const shared = messagesFor(document.documentElement.lang);
  const chosen = bench.work.choices;
  const field = (label: string, key: keyof Choices, names: Record<string, string>) => {
    const choose = (value: string) => bench.choose({ [key]: key === "costs" ? value === "true" : value });
    return html`<label><span>${label}</span>${select(label, Object.entries(names), String(chosen[key]), choose)}</label>`;
  };
  return html`<div class="choices">
    ${field(words.language, "language", LANGUAGES)} ${field(words.cells, "costs", words.cellKinds)}
    ${field(shared.settings.diagonal, "diagonal", shared.diagonals)}
    ${chosen.diagonal === "never" ? nothing : field(shared.settings.moveCost, "moveCost", shared.moveCosts)}
  </div>`;
}

function notices({ bench, words }: Context) {
  const notice = (content: unknown) => html`<p class="notice" role="status">${content}</p>`;
  return [
    bench.linkFault ? notice(pageMessages().links[bench.linkFault]) : nothing,
    bench.work.isLinked ? notice(html`${words.linked} <a href="#">${words.backToOwn}</a>`) : nothing,
    bench.isUnsaved ? notice(words.unsaved) : nothing,
  ];
}

export function page(context: Context) {
  const { language } = context.bench.work.choices;
  return html`${header(context)}
    <main>
      <div class="work">
        <h1>${context.words.title}</h1>
        ${choices(context)} ${notices(context)}
        ${isRunnable(language) ? programPanel(context, language) : batchSteps(context, language)}
      </div>
      <section class="result" aria-label=${context.words.result}>${result(context)}</section>
    </main>`;
}
