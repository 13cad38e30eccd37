// One printable sheet for tracing a search by hand, and its answer key.
import { html, nothing } from "lit-html";
import type { BoardHandle } from "#wasm";
import { parseSvg } from "../../element/canvas/surfaces.ts";
import { inScene, messagesFor } from "../../element/messages/index.ts";
import { narrate } from "../../element/narration.ts";
import type { Model } from "../../model/model.ts";
import type { Algorithm } from "../../model/view.ts";
import { LAST_STEP, type Outcome, type View } from "../../model/view.ts";
import { mainModel, mainWidget } from "../workbench.ts";
import { rulesOf } from "./rules.ts";
import { type Design, MOST_ROWS, type Table, traceTable } from "./trace-table.ts";
import { type WorksheetWords, worksheetWords } from "./words.ts";

/** A table of the whole search is rounded up to a multiple of this, so that its length gives nothing away. */
const ROWS_IN_A_BLOCK = 5;
/** A figure wider than this, in pixels, cannot be read beside the rules, and goes above them. */
const WIDEST_BESIDE = 640;
const HANDWRITTEN_LETTERS_A_LINE = 50;

/** What one student is set. A seed varies the maze or the graph. */
export interface Task {
  scene: string;
  algorithm: Algorithm;
  design: Design;
  /** With none, there are enough for the whole search. */
  rows?: number;
  seed?: number;
}

export interface Sheet {
  seed?: number;
  label?: string;
  rules: string[];
  blank: Element;
  solved: Element;
  result: string;
  rows: number;
  hasEveryStep: boolean;
  table: Table;
}

const wordsFor = (model: Model) => inScene(messagesFor(document.documentElement.lang), model);

/** Lends `use` the task's one search, at its last step, with no exercise hiding it. */
export function withAnswer<T>(
  { scene, algorithm, seed }: Pick<Task, "scene" | "algorithm" | "seed">,
  use: (model: Model, outcome: Outcome, view: View) => T,
): Promise<T> {
  const prepare = (board: BoardHandle) => {
    board.choose(["exercise", "", "compare", "", "algorithm", algorithm]);
    if (seed !== undefined) board.vary(seed);
    board.pause();
    board.seek(LAST_STEP);
  };
  return mainModel().withCopy(scene, prepare, (model, view) => {
    const words = wordsFor(model);
    const { outcome } = view.lanes[0];
    if (view.graph?.undrawn) throw new Error(words.detail(view.graph.undrawn));
    if (!outcome) throw new Error(narrate(words, model, view).text);
    return use(model, outcome, view);
  });
}

export function makeSheet(task: Task): Promise<Sheet> {
  return withAnswer(task, (model, outcome, view) => {
    const [words, own] = [wordsFor(model), worksheetWords(view)];
    const look = mainWidget().paperLook(model);
    // A caption is about the author's scene, and not about a variant.
    const label = task.seed === undefined ? model.setting("label") : undefined;
    const draw = () => parseSvg(model.toSVG(look, words.maze));
    const rows =
      task.rows ?? Math.min(MOST_ROWS, Math.ceil((view.stepCount + 1) / ROWS_IN_A_BLOCK) * ROWS_IN_A_BLOCK);
    const sheet = {
      seed: task.seed,
      label,
      rules: rulesOf(model, outcome, task.design, words, own),
      solved: draw(),
      result: narrate(words, model, view).text,
      rows,
      hasEveryStep: view.stepCount <= rows,
      table: traceTable(model, outcome.method, task.design, rows, own),
    };
    model.revise((board) => board.choose(["exercise", "check"]));
    return { ...sheet, blank: draw() };
  });
}

/** If one row needs a second line of handwriting, all have room for it, so as to give nothing away. */
const needsRoom = ({ lines }: Table) =>
  lines.some((line) => line.join("").length > HANDWRITTEN_LETTERS_A_LINE);

function page(sheet: Sheet, isKey: boolean, lines: unknown[], words: WorksheetWords) {
  const { columns, headings } = sheet.table;
  const isWide = Number(sheet.solved.getAttribute("width")) > WIDEST_BESIDE;
  return html`<article class="sheet ${isKey ? "key" : "question"} ${needsRoom(sheet.table) ? "roomy" : ""}">
    <div class="heading">
      <h2>${isKey ? words.key : words.title}${sheet.seed === undefined ? "" : ` · ${words.seeded(sheet.seed)}`}</h2>
      ${isKey ? nothing : html`<span class="blank">${words.name}</span>`}
    </div>
    <div class="brief ${isWide ? "wide" : ""}">
      ${isKey ? sheet.solved : sheet.blank}
      <div>
        ${isKey && sheet.label ? html`<p>${sheet.label}</p>` : nothing}
        <ul>${sheet.rules.map((rule) => html`<li>${rule}</li>`)}</ul>
        ${isKey || sheet.hasEveryStep ? html`<p><b>${isKey ? sheet.result : words.drawIt}</b></p>` : nothing}
        ${sheet.hasEveryStep ? nothing : html`<p><b>${words.firstSteps(sheet.rows)}</b></p>`}
      </div>
    </div>
    <table>
      <thead><tr>${headings.map((text, at) => html`<th scope="col" class=${columns[at - 1] ?? "step"}>${text}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table>
  </article>`;
}

function row({ columns }: Table, line: string[], className = "") {
  return html`<tr class=${className}>${line.map((text, at) => html`<td class=${columns[at - 1] ?? "step"}>${text}</td>`)}</tr>`;
}

export function showKey(sheet: Sheet, words: WorksheetWords) {
  const lines = sheet.table.lines.map((line) => row(sheet.table, line));
  return page(sheet, true, lines, words);
}

/** Step 0 is always filled in, and then so many `examples`. */
export function showBlank(sheet: Sheet, examples: number, words: WorksheetWords) {
  const { table } = sheet;
  const lines = Array.from({ length: sheet.rows + 1 }, (_, step) => {
    const filled = step <= examples ? table.lines[step] : undefined;
    return filled
      ? row(table, filled, "example")
      : row(table, [String(step), ...table.columns.map(() => "")]);
  });
  return page(sheet, false, lines, words);
}
