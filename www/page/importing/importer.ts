// The Open dialog. What is pasted, dropped or chosen is previewed, and replaces nothing until it is accepted.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Said } from "../../api/said.ts";
import { textButton } from "../../element/views/controls.ts";
import { MOST_CHARACTERS_SHOWN, openDialog } from "../dialog.ts";
import { savedScenes } from "../keeping/shelf.ts";
import { decodeScene } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, isSlow, whileBusy } from "../notices.ts";
import { mainModel, mainWidget, nextTask, openScene } from "../workbench.ts";
import { toggle } from "./controls.ts";
import { readFile } from "./files.ts";
import { GraphSubject } from "./graph.ts";
import { MazeSubject } from "./maze.ts";
import type { Frame, Pause, Stages, Subject } from "./subject.ts";
import { importWords } from "./words.ts";

type Kind = "maze" | "graph";

export class Importer {
  readonly #words = importWords();
  readonly #dialog = openDialog(this.#words.title, "importing");
  readonly #saved = savedScenes();
  readonly #frame: Frame = { change: (job) => this.#change(job), render: () => this.#render() };
  readonly #subjects = { maze: new MazeSubject(this.#frame), graph: new GraphSubject(this.#frame) };
  #kind: Kind = "maze";
  /** Whether the text can be read as the other kind too. */
  #isAmbiguous = false;
  #text = "";
  /** What kept the input from the subject, or stopped the subject. */
  #problem?: string;
  /** Counts inputs and corrections, so that a slow one cannot overtake a later one. */
  #turn = 0;

  constructor() {
    this.#dialog.element.addEventListener("close", () => {
      for (const subject of Object.values(this.#subjects)) subject.close();
    });
    this.#render();
  }

  get isOpen(): boolean {
    return this.#dialog.element.open;
  }

  async take(input: string | File | (() => string)): Promise<void> {
    const turn = ++this.#turn;
    let reading = { text: "", notes: [] as Said[] };
    let problem: string | undefined;
    try {
      if (input instanceof File) reading = await readFile(input);
      else reading.text = typeof input === "string" ? input : input();
    } catch (error) {
      problem = explain(error);
    }
    if (turn !== this.#turn) return;
    const { text, notes } = reading;
    this.#text = text;
    await this.#change(() => (text.trim() ? this.#read(notes) : undefined), problem);
  }

  *#read(earlierNotes: Said[]): Generator<Pause> {
    const verdict = mainModel().readers.kind(this.#text);
    yield;
    this.#kind = verdict === "graph" || verdict === "likely-graph" ? "graph" : "maze";
    this.#isAmbiguous = verdict !== this.#kind;
    yield* this.#subjects[this.#kind].read(this.#text, earlierNotes) ?? [];
  }

  #kinds() {
    const choice = (kind: Kind) =>
      toggle(this.#words.kinds[kind], kind === this.#kind, () =>
        this.#change(() => {
          this.#kind = kind;
          return this.#subjects[kind].read(this.#text, []);
        }),
      );
    return html`<div class="chips" role="group" aria-label=${this.#words.readAs}>
      ${this.#words.readAs}${choice("maze")}${choice("graph")}
    </div>`;
  }

  #change(job: () => Stages, problem?: string): Promise<void> {
    const turn = ++this.#turn;
    const isOvertaken = () => turn !== this.#turn || !this.isOpen;
    return whileBusy(this.#text.length, async () => {
      if (isOvertaken()) return;
      this.#problem = problem;
      try {
        for (const pending of job() ?? []) {
          if (pending) await pending;
          if (isSlow(this.#text.length)) await nextTask();
          if (isOvertaken()) return;
        }
      } catch (error) {
        if (isOvertaken()) return;
        this.#problem = explain(error);
      }
      this.#render();
    });
  }

  #accept(scene: string): void {
    this.#dialog.element.close();
    whileBusy(scene.length, () => openScene(scene));
  }

  #welcome() {
    const when = new Intl.DateTimeFormat(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "medium",
    });
    const entries = this.#saved.map(({ time, word }) =>
      textButton(when.format(time), () => this.take(() => decodeScene(word))),
    );
    return html`${this.#words.formats.map((line) => html`<p class="quiet">${line}</p>`)}
      ${entries.length > 0 ? html`<h3>${this.#words.recent}</h3><div class="chips">${entries}</div>` : nothing}`;
  }

  #notes(notes: Said[]) {
    if (notes.length === 0) return nothing;
    const { words } = mainWidget();
    return html`<section class="notes">
      <h3>${this.#words.notes}</h3>
      <ul>${notes.map((note) => html`<li>${words.detail(note)}</li>`)}</ul>
    </section>`;
  }

  #render(): void {
    const words = this.#words;
    const hasText = this.#text.trim() !== "";
    const subject: Subject | undefined = hasText && !this.#problem ? this.#subjects[this.#kind] : undefined;
    const { questions, figure, controls, notes = [], action } = subject?.render() ?? {};
    const scene = subject?.scene;
    const isLong = this.#text.length > MOST_CHARACTERS_SHOWN;
    const picker = () => this.#dialog.element.querySelector<HTMLInputElement>("[type=file]");
    const takeFile = ({ target }: Event) => {
      const field = target as HTMLInputElement;
      const [file] = field.files ?? [];
      // Otherwise the same file, mended and chosen again, would be no change.
      field.value = "";
      if (file) this.take(file);
    };
    this.#dialog.update(html`<div class="workspace ${hasText ? "" : "empty"}">
        <textarea rows="8" autofocus wrap="off" spellcheck="false" autocapitalize="off" aria-label=${words.text}
          placeholder=${isLong ? pageMessages().open.tooLongToShow : words.invitation}
          .value=${live(isLong ? "" : this.#text)}
          @input=${({ target }: Event) => this.take((target as HTMLTextAreaElement).value)}></textarea>
        <div class="outcome">
          <div role="status">${this.#problem ? html`<p class="problem">${this.#problem}</p>` : questions}</div>
          ${figure}${hasText || this.#problem ? nothing : this.#welcome()}
        </div>
        <div class="corrections">${hasText && this.#isAmbiguous ? this.#kinds() : nothing}${controls}</div>
        ${this.#notes(notes)}
      </div>
      <div class="actions">
        <input type="file" hidden @change=${takeFile} />
        ${textButton(words.chooseFile, () => picker()?.click())}
        <span class="secondary">${action}</span>
        <button type="button" class="text-button primary" ?disabled=${!scene}
          @click=${() => scene && this.#accept(scene)}>${words.accept[this.#kind]}</button>
      </div>`);
  }
}
