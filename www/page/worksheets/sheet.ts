// One printable sheet for tracing a search by hand, and its answer key.
import { html, nothing } from "lit-html";
import type { BoardHandle } from "#wasm";
import type { Algorithm } from "../../api/types.ts";
import { parseSvg } from "../../element/canvas/surfaces.ts";
import { narrate } from "../../element/narration.ts";
import type { AttributeName } from "../../model/attributes.ts";
import type { Model } from "../../model/model.ts";
import { LAST_STEP, type TableRow, type View } from "../../model/view.ts";
import { pageMessages } from "../messages/index.ts";
import { mainModel, mainWidget } from "../workbench.ts";
import { traceTable } from "./trace-table.ts";

/** More steps than anyone traces by hand. The copied table is not held to this. */
const MOST_STEPS_PRINTED = 40;
const MOST_STEPS_COPIED = 1000;

/** What one student is set. A seed varies the maze. */
export interface Task {
  scene: string;
  algorithm: Algorithm;
  seed?: number;
}

export interface Sheet {
  seed?: number;
  label?: string;
  rules: string[];
  blank: Element;
  solved: Element;
  result: string;
  stepCount: number;
  table: string[][];
}

/** Everything that a student needs to get the same table as the key. */
function rulesOf(model: Model, view: View, rows: TableRow[]): string[] {
  const { words } = mainWidget();
  const { rules } = pageMessages().worksheet;
  const { outcome } = view.lanes[0];
  if (!outcome) throw new Error(narrate(words, model, view).text);
  const chosen = (names: Record<string, string>, key: AttributeName) =>
    names[model.settingOrDefault(key)] ?? "";
  const { method } = outcome;
  const hasEstimate = method.priority !== "g";
  const isRanked = method.frontier === "priority-queue";
  const tieBreak = model.settingOrDefault("tie-break");
  const aim = view.mode === "shortest" && outcome.risk ? rules.anyPath : words.modes[view.mode];
  const unused = (["h", "f"] as const).filter((name) =>
    rows.every(({ taken }) => taken?.[name] === undefined),
  );
  const weight = model.setting("heuristic-weight");
  return [
    rules.task(words.algorithms[method.algorithm], aim),
    rules.order(view.directions.join(", ")),
    view.directions.length > 4 && rules.diagonals(chosen(words.diagonals, "diagonal")),
    (view.directions.length > 4 || model.setting("move-cost")) &&
      rules.moves(chosen(words.moveCosts, "move-cost")),
    view.hasCosts && rules.costs,
    hasEstimate &&
      method.heuristic &&
      rules.heuristic(`${weight ? `${weight} × ` : ""}${words.heuristics[method.heuristic]}`),
    isRanked &&
      (hasEstimate && tieBreak === "low-h" ? rules.tiesByEstimate : rules.ties(tieBreak === "last-in")),
    method.isBidirectional && rules.bothEnds,
    method.frontier === "path" ? rules.backtracking : rules.goal,
    rules.numbers(method.algorithm === "bfs", unused),
  ].filter((rule) => typeof rule === "string");
}

/** Lends `use` the task's one search, at its last step, with no exercise hiding it. */
function withAnswer<T>({ scene, algorithm, seed }: Task, use: (model: Model, view: View) => T): Promise<T> {
  const prepare = (board: BoardHandle) => {
    board.choose(["exercise", "", "compare", "", "algorithm", algorithm]);
    if (seed !== undefined) board.vary(seed);
    board.pause();
    board.seek(LAST_STEP);
  };
  return mainModel().withCopy(scene, prepare, use);
}

export const filledTable = (task: Task) =>
  withAnswer(task, (model) => traceTable(model.table(MOST_STEPS_COPIED)));

export function makeSheet(task: Task): Promise<Sheet> {
  return withAnswer(task, (model, view) => {
    const { words } = mainWidget();
    const look = mainWidget().paperLook(model);
    const draw = () => parseSvg(model.toSVG(look, model.setting("label") ?? words.maze));
    const rows = model.table(MOST_STEPS_PRINTED);
    const sheet = {
      seed: task.seed,
      // A caption is about the author's maze, and not about a variant.
      label: task.seed === undefined ? model.setting("label") : undefined,
      rules: rulesOf(model, view, rows),
      solved: draw(),
      result: narrate(words, model, view).text,
      stepCount: view.stepCount,
      table: traceTable(rows),
    };
    model.revise((board) => board.choose(["exercise", "check"]));
    return { ...sheet, blank: draw() };
  });
}

export function showSheet(sheet: Sheet, isKey: boolean) {
  const words = pageMessages().worksheet;
  const [headings = [], ...lines] = sheet.table;
  // Spare lines, so that the table's length does not give away the search's.
  const length = Math.min(MOST_STEPS_PRINTED, Math.ceil((sheet.stepCount + 1) / 5) * 5);
  const blanks = Array.from({ length }, (_, at) =>
    headings.map((_, column) => (column === 0 ? String(at + 1) : "")),
  );
  const row = (line: string[]) => html`<tr>${line.map((text) => html`<td>${text}</td>`)}</tr>`;
  return html`<article class="sheet">
    <div class="heading">
      <h2>${isKey ? words.key : words.title}${sheet.seed === undefined ? "" : ` · ${words.seeded(sheet.seed)}`}</h2>
      ${isKey ? nothing : html`<span class="blank">${words.name}</span>`}
    </div>
    <div class="brief">
      ${isKey ? sheet.solved : sheet.blank}
      <div>
        ${isKey && sheet.label ? html`<p>${sheet.label}</p>` : nothing}
        <ul>${sheet.rules.map((rule) => html`<li>${rule}</li>`)}</ul>
        <p><b>${isKey ? sheet.result : words.drawIt}</b></p>
        ${sheet.stepCount > MOST_STEPS_PRINTED ? html`<p>${words.firstSteps(MOST_STEPS_PRINTED)}</p>` : nothing}
      </div>
    </div>
    <table>
      <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${(isKey ? lines : [...lines.slice(0, 1), ...blanks]).map(row)}</tbody>
    </table>
  </article>`;
}
