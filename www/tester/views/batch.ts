// The three steps for a language that the student runs on their own machine.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { textButton } from "../../element/views/controls.ts";
import { downloadAs } from "../../page/sharing/download.ts";
import type { Runnable } from "../running/sandbox.ts";
import { readingLoop } from "../templates.ts";
import type { Language } from "../work.ts";
import type { Context } from "./context.ts";
import { copyButton } from "./copy-button.ts";

const COMMANDS = {
  c: "gcc main.c -o main -lm && ./main < mazes.txt",
  cpp: "g++ main.cpp -o main && ./main < mazes.txt",
  java: "java Main.java < mazes.txt",
};

export function batchSteps(context: Context, language: Exclude<Language, Runnable>) {
  const { bench, words } = context;
  const { batch } = words;
  const loop = readingLoop(language, words.comments);
  const paste = ({ target }: Event) => bench.write((target as HTMLTextAreaElement).value);
  return html`<ol class="steps">
    <li>
      <p><b>${batch.loop}</b> ${words.grid(bench.rules.costs)}${batch.paths}</p>
      <pre class="loop" tabindex="0">${loop}</pre>
      <div class="actions">${copyButton(context, batch.copyLoop, () => loop)}</div>
    </li>
    <li>
      <p><b>${batch.input}</b> ${batch.form}</p>
      <pre class="command" tabindex="0">${COMMANDS[language]}</pre>
      <div class="actions">
        ${textButton(batch.download, () => downloadAs("mazes.txt", bench.batchInput(), "text/plain"))}
        ${copyButton(context, batch.copyInput, () => bench.batchInput())}
      </div>
    </li>
    <li>
      <p><b>${batch.paste}</b></p>
      <textarea rows="3" aria-label=${batch.output} placeholder=${"Case #1: 2\nCase #2: 2"} spellcheck="false"
        autocapitalize="off" .value=${live(bench.text)} @input=${paste}></textarea>
      <div class="actions">${textButton(batch.mark, () => bench.markOutput(), "primary")}</div>
    </li>
  </ol>`;
}
