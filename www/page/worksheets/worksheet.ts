// Making, previewing and printing a class's sheets.
import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { select, textButton } from "../../element/views/controls.ts";
import type { Algorithm } from "../../model/view.ts";
import { focusedLane, type Method, type View } from "../../model/view.ts";
import { pageMessages } from "../messages/index.ts";
import { explain } from "../notices.ts";
import { copy } from "../sharing/handover.ts";
import { mainElement, mainModel, mainWidget, nextTask } from "../workbench.ts";
import { DEFAULTS, designFor, type Settings, showForm } from "./form.ts";
import { makeSheet, type Sheet, showBlank, showKey, withAnswer } from "./sheet.ts";
import { type Table, toCsv, toMarkdown } from "./trace-table.ts";
import { type WorksheetWords, worksheetWords } from "./words.ts";

/** Takes the widget's place until it is closed. It is no dialog, because those do not print across pages. */
class Worksheet {
  readonly section = Object.assign(document.createElement("section"), { className: "worksheet" });
  readonly #scene = mainElement().value;
  readonly #algorithms: Algorithm[];
  readonly #view: View;
  #settings: Settings;
  #method?: Method;
  #sheets: Sheet[] = [];
  #problem?: string;

  constructor(view: View) {
    this.#algorithms = view.lanes.map(({ algorithm }) => algorithm);
    this.#view = view;
    const entries = mainModel().setting("frontier-paths") === "true" ? "paths" : undefined;
    this.#settings = { ...DEFAULTS, algorithm: focusedLane(view).algorithm, entries };
    mainElement().after(this.section);
    this.remake();
    this.section.querySelector<HTMLElement>("select, input")?.focus();
  }

  /** Makes the sheets one task at a time, and gives way to any later call. */
  async remake(changes: Partial<Settings> = {}): Promise<void> {
    const settings = { ...this.#settings, ...changes };
    const { algorithm, students, firstSeed, rows } = settings;
    const [scene, sheets] = [this.#scene, [] as Sheet[]];
    [this.#settings, this.#sheets, this.#problem] = [settings, sheets, undefined];
    this.#render();
    const isWanted = () => this.#settings === settings && this.section.isConnected;
    const isVaried = firstSeed !== undefined || students > 1;
    try {
      const method = await withAnswer({ scene, algorithm }, (_, outcome) => outcome.method);
      if (isWanted()) this.#method = method;
      while (sheets.length < students && isWanted()) {
        const seed = isVaried ? (firstSeed ?? 1) + sheets.length : undefined;
        sheets.push(await makeSheet({ scene, algorithm, design: designFor(method, settings), rows, seed }));
        this.#render();
        await nextTask();
      }
    } catch (error) {
      if (isWanted()) this.#problem = explain(error);
      this.#render();
    }
  }

  #status(words: WorksheetWords): string {
    const { students } = this.#settings;
    if (this.#sheets.length < students) return this.#problem ?? pageMessages().working;
    const distinct = new Set(this.#sheets.map(({ table }) => JSON.stringify(table.lines))).size;
    return distinct < students ? words.fewVariants(distinct, students) : words.advice;
  }

  #render(): void {
    const words = worksheetWords(this.#view);
    const [settings, sheets] = [this.#settings, this.#sheets];
    const { part, students, examples } = settings;
    const change = (changes: Partial<Settings>) => this.remake(changes);
    const choosePart = (chosen: string) => change({ part: chosen as Settings["part"] });
    const copyAs = (write: (table: Table) => string) => () => sheets[0] && copy(write(sheets[0].table));
    const leave = () => {
      closeWorksheet();
      mainWidget().stage.element.focus();
    };
    this.section.ariaLabel = words.title;
    render(
      html`${showForm({ settings, algorithms: this.#algorithms, method: this.#method, words, change })}
        <div class="actions">
          ${select(words.part, Object.entries(words.parts), part, choosePart)}
          <button type="button" class="text-button primary" ?disabled=${sheets.length < students} @click=${() => print()}>${words.print}</button>
          ${textButton(words.copyMarkdown, copyAs(toMarkdown))} ${textButton(words.copyCsv, copyAs(toCsv))}
          ${textButton(pageMessages().close, leave)}
        </div>
        <p class="quiet" role="status">${this.#status(words)}</p>
        ${part === "key" ? nothing : sheets.map((sheet) => guard([sheet], () => showBlank(sheet, examples, words)))}
        ${part === "sheet" ? nothing : sheets.map((sheet) => guard([sheet], () => showKey(sheet, words)))}`,
      this.section,
    );
  }
}

let worksheet: Worksheet | undefined;

export function closeWorksheet(): void {
  worksheet?.section.remove();
  worksheet = undefined;
}

export function showWorksheet(): void {
  const { view, problem } = mainModel();
  if (!view) throw problem;
  closeWorksheet();
  worksheet = new Worksheet(view);
}

/** A sheet's rules are in the language that it was made in. */
export const translateWorksheet = () => worksheet?.remake();
