// The Open dialog. What is pasted, dropped or chosen is previewed, and replaces nothing until it is accepted.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_TEXT_BYTES } from "../../api/text-limit.ts";
import { INTERNALS } from "../../element/internals.ts";
import { textButton } from "../../element/views/controls.ts";
import { MOST_CHARACTERS_SHOWN, openDialog } from "../dialog.ts";
import { savedScenes } from "../keeping/shelf.ts";
import { decodeScene } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, whileBusy } from "../notices.ts";
import { mainWidget, type OwnElement, openScene } from "../workbench.ts";
import { readPicture, readText } from "./files.ts";

interface Corrections {
  isSwapped?: boolean;
  numbers?: string;
  goals?: "border" | "corner";
}

class Importer {
  readonly #words = pageMessages().open;
  readonly #dialog = openDialog(this.#words.title, "importing");
  readonly #preview = document.createElement("maze-walk") as OwnElement;
  readonly #saved = savedScenes();
  #text = "";
  #pictureNotes: string[] = [];
  #notes: string[] = [];
  #corrections: Corrections = {};
  #problem?: string;
  /** Counts inputs and corrections, so that a slow one cannot overtake a later one. */
  #turn = 0;

  constructor() {
    this.#preview.toggleAttribute("readonly");
    this.#preview.setAttribute("panels", "none");
    this.#preview[INTERNALS].isPreview = true;
    this.#dialog.element.addEventListener("close", () => this.#preview[INTERNALS].model.close());
    this.#render();
  }

  get isOpen(): boolean {
    return this.#dialog.element.open;
  }

  async take(input: string | File | (() => string)): Promise<void> {
    const turn = ++this.#turn;
    let reading = { text: "", notes: [] as string[] };
    let problem: string | undefined;
    try {
      if (!(input instanceof File)) reading.text = typeof input === "string" ? input : input();
      else if (input.size > MAX_TEXT_BYTES) problem = this.#words.hugeFile;
      else if (input.type.startsWith("image/")) reading = await readPicture(input);
      else reading.text = await readText(input);
    } catch (error) {
      problem = explain(error);
    }
    if (turn !== this.#turn) return;
    [this.#text, this.#pictureNotes] = [reading.text, reading.notes];
    await this.#correct({}, problem);
  }

  #correct(corrections: Corrections, problem?: string): Promise<void> {
    const turn = ++this.#turn;
    return whileBusy(this.#text.length, () => {
      if (turn === this.#turn && this.isOpen) this.#read(corrections, problem);
    });
  }

  #read(corrections: Corrections, problem?: string): void {
    const { isSwapped, numbers, goals } = corrections;
    const { model } = this.#preview[INTERNALS];
    [this.#corrections, this.#problem, this.#notes] = [corrections, problem, []];
    try {
      if (this.#text.trim())
        model.load({ text: this.#text, attributes: new Map(numbers ? [["numbers", numbers]] : []) });
      model.apply((board) => {
        this.#notes = [...this.#pictureNotes, ...board.notes()];
        if (isSwapped) board.invert();
        if (goals === "border") board.choose(["goals", "border"]);
        if (goals === "corner") board.aimAtOppositeCorner();
      });
    } catch (error) {
      this.#problem = explain(error);
    }
    this.#render();
  }

  #accept(): void {
    const scene = this.#preview.value;
    this.#dialog.element.close();
    whileBusy(scene.length, () => openScene(scene));
  }

  #chips() {
    const words = this.#words;
    const chip = <Key extends keyof Corrections>(label: string, key: Key, value: Corrections[Key]) => {
      const isOn = this.#corrections[key] === value;
      const toggle = () => this.#correct({ ...this.#corrections, [key]: isOn ? undefined : value });
      return html`<button type="button" class="text-button" aria-pressed=${isOn} @click=${toggle}>${label}</button>`;
    };
    const hasNumbers =
      this.#pictureNotes.length === 0 && /\d\W*\d\W*\d\W*\d/.test(this.#text.slice(0, MOST_CHARACTERS_SHOWN));
    const meanings = Object.entries(words.numbers).filter(
      ([meaning]) => meaning === "costs" || this.#problem || this.#corrections.numbers,
    );
    return html`<div class="chips" role="group" aria-label=${words.corrections}>
      ${this.#problem ? nothing : [chip(words.corner, "goals", "corner"), chip(words.border, "goals", "border"), chip(words.swap, "isSwapped", true)]}
      ${hasNumbers ? meanings.map(([meaning, label]) => chip(label, "numbers", meaning)) : nothing}
    </div>`;
  }

  #recent() {
    const when = new Intl.DateTimeFormat(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const entries = this.#saved.map(({ time, word }) =>
      textButton(when.format(time), () => this.take(() => decodeScene(word))),
    );
    return entries.length > 0
      ? html`<h3>${this.#words.recent}</h3><div class="chips">${entries}</div>`
      : nothing;
  }

  #render(): void {
    const words = this.#words;
    const hasText = this.#text.trim() !== "";
    const isReadable = hasText && !this.#problem;
    const isLong = this.#text.length > MOST_CHARACTERS_SHOWN;
    const picker = () => this.#dialog.element.querySelector<HTMLInputElement>("[type=file]");
    const takeFile = ({ target }: Event) => {
      const field = target as HTMLInputElement;
      const [file] = field.files ?? [];
      // Otherwise the same file, mended and chosen again, would be no change.
      field.value = "";
      if (file) this.take(file);
    };
    this.#dialog.update(html`<div class="halves">
        <textarea rows="8" autofocus wrap="off" spellcheck="false" autocapitalize="off" aria-label=${words.text}
          placeholder=${isLong ? words.tooLongToShow : words.invitation} .value=${live(isLong ? "" : this.#text)}
          @input=${({ target }: Event) => this.take((target as HTMLTextAreaElement).value)}></textarea>
        <div>
          ${isReadable ? this.#preview : nothing}
          <div role="status">${this.#problem ? html`<p class="problem">${this.#problem}</p>` : nothing}</div>
          ${hasText || this.#problem ? nothing : html`<p class="quiet">${words.formats}</p>${this.#recent()}`}
        </div>
      </div>
      ${hasText ? this.#chips() : nothing}
      ${isReadable && this.#notes.length > 0 ? html`<ul class="notes">${this.#notes.map((note) => html`<li>${mainWidget().words.detail({ message: note })}</li>`)}</ul>` : nothing}
      <div class="actions">
        <input type="file" hidden @change=${takeFile} />
        ${textButton(words.chooseFile, () => picker()?.click())}
        <button type="button" class="text-button primary" ?disabled=${!isReadable} @click=${() => this.#accept()}>${words.accept}</button>
      </div>`);
  }
}

let importer: Importer | undefined;

export function showImport(input?: string | File): void {
  if (!importer?.isOpen) importer = new Importer();
  if (input) importer.take(input);
}

/** A maze pasted or dropped anywhere on the page opens the dialog. A field keeps the text meant for it. */
export function listenForImports(): void {
  function receive(event: Event, data: DataTransfer | null): void {
    // A spreadsheet copies its cells as both text and a picture. A file manager adds the file's name as text.
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const input = file && !text?.includes("\t") ? file : text;
    const isTyping = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches("textarea, input:not([type=range])"));
    const overfillsDialog = importer?.isOpen && (text?.length ?? 0) > MOST_CHARACTERS_SHOWN;
    if (!input || (isTyping && typeof input === "string" && !overfillsDialog)) return;
    event.preventDefault();
    showImport(input);
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
