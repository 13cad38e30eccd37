// Choosing, previewing and printing a class's sheets.
import { html, nothing, render } from "lit-html";
import type { Algorithm } from "../../api/types.ts";
import { input, select, textButton } from "../../element/views/controls.ts";
import { focusedLane, type View } from "../../model/view.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, warn } from "../notices.ts";
import { copy } from "../sharing/handover.ts";
import { mainElement, mainModel, mainWidget, nextTask } from "../workbench.ts";
import { filledTable, makeSheet, type Sheet, showSheet, type Task } from "./sheet.ts";
import { toCsv, toMarkdown } from "./trace-table.ts";

const MOST_STUDENTS = 200;

interface Settings {
  algorithm: Algorithm;
  students: number;
  firstSeed?: number;
}

const whole = (typed: string, least: number, most: number) =>
  Math.max(least, Math.min(most, Math.round(Number(typed))));

/** Takes the widget's place until it is closed. It is no dialog, because those do not print across pages. */
class Worksheet {
  readonly section = Object.assign(document.createElement("section"), { className: "worksheet" });
  readonly #scene = mainElement().value;
  readonly #algorithms: Algorithm[];
  #settings: Settings;
  #part = "sheet";
  #sheets: Sheet[] = [];
  #problem?: string;

  constructor(view: View) {
    this.#algorithms = view.lanes.map(({ algorithm }) => algorithm);
    this.#settings = { algorithm: focusedLane(view).algorithm, students: 1 };
    mainElement().after(this.section);
    this.remake();
    this.section.querySelector("select")?.focus();
  }

  #task(student: number): Task {
    const { algorithm, students, firstSeed } = this.#settings;
    const isVaried = firstSeed !== undefined || students > 1;
    return { scene: this.#scene, algorithm, seed: isVaried ? (firstSeed ?? 1) + student : undefined };
  }

  /** Makes the sheets one task at a time, and gives way to any later call. */
  async remake(changes: Partial<Settings> = {}): Promise<void> {
    const settings = { ...this.#settings, ...changes };
    const sheets: Sheet[] = [];
    [this.#settings, this.#sheets, this.#problem] = [settings, sheets, undefined];
    this.#render();
    const isWanted = () => this.#settings === settings && this.section.isConnected;
    try {
      while (sheets.length < settings.students && isWanted()) {
        sheets.push(await makeSheet(this.#task(sheets.length)));
        this.#render();
        await nextTask();
      }
    } catch (error) {
      if (isWanted()) this.#problem = explain(error);
      this.#render();
    }
  }

  async #copyTable(write: (table: string[][]) => string): Promise<void> {
    try {
      await copy(write(await filledTable(this.#task(0))));
    } catch (error) {
      warn(explain(error));
    }
  }

  #render(): void {
    const { worksheet: words, close, working } = pageMessages();
    const { algorithm, students, firstSeed } = this.#settings;
    const isReady = this.#sheets.length === students;
    const algorithms = this.#algorithms.map((name): [string, string] => [
      name,
      mainWidget().words.algorithms[name],
    ]);
    const choosePart = (part: string) => {
      this.#part = part;
      this.#render();
    };
    const chooseAlgorithm = (name: string) => this.remake({ algorithm: name as Algorithm });
    const chooseStudents = (typed: string) => this.remake({ students: whole(typed, 1, MOST_STUDENTS) });
    const chooseSeed = (typed: string) =>
      this.remake({ firstSeed: typed ? whole(typed, 0, 2 ** 32) : undefined });
    const leave = () => {
      closeWorksheet();
      mainWidget().stage.element.focus();
    };
    this.section.ariaLabel = words.title;
    render(
      html`<div class="actions">
          ${select(words.part, Object.entries({ sheet: words.title, key: words.key }), this.#part, choosePart)}
          ${algorithms.length > 1 ? select(words.algorithm, algorithms, algorithm, chooseAlgorithm) : nothing}
          <label class="field">${words.students}${input("number", words.students, String(students), chooseStudents)}</label>
          <label class="field">${words.seed}${input("number", words.seed, String(firstSeed ?? ""), chooseSeed)}</label>
          <button type="button" class="text-button primary" ?disabled=${!isReady} @click=${() => print()}>${words.print}</button>
          ${textButton(words.copyMarkdown, () => this.#copyTable(toMarkdown))}
          ${textButton(words.copyCsv, () => this.#copyTable(toCsv))}
          ${textButton(close, leave)}
        </div>
        <p class="quiet" role="status">${this.#problem ?? (isReady ? words.advice : working)}</p>
        ${this.#sheets.map((sheet) => showSheet(sheet, this.#part === "key"))}`,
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
