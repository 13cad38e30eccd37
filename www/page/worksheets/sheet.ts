// One printable sheet for tracing a search by hand, and its answer key.
import { html, nothing } from "lit-html";
import type { BoardHandle } from "#wasm";
import type { Algorithm } from "../../api/types.ts";
import { parseSvg } from "../../element/format.ts";
import { INTERNALS } from "../../element/internals.ts";
import { narrate } from "../../element/narration.ts";
import { isInformed, LAST_STEP, storeOf, type TableRow, type View } from "../../element/view.ts";
import type { Widget } from "../../element/widget.ts";
import { pageMessages } from "../messages/index.ts";
import { type OwnElement, withCopy } from "../workbench.ts";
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
function rulesOf(widget: Widget, view: View, rows: TableRow[]): string[] {
  const { words } = widget;
  const { rules } = pageMessages().worksheet;
  const { outcome } = view.lanes[0];
  if (!outcome) throw new Error(narrate(widget, view).text);
  const chosen = <Names extends Record<string, string>>(names: Names, key: string) =>
    names[widget.setting(key) ?? ""] ?? Object.values(names)[0] ?? "";
  const hasEstimate = isInformed(outcome);
  const isRanked = storeOf(outcome) === "priority";
  const tieBreak = widget.setting("tie-break") ?? "low-h";
  const aim = view.mode === "shortest" && outcome.risk ? rules.anyPath : words.modes[view.mode];
  const unused = (["h", "f"] as const).filter((name) =>
    rows.every(({ taken }) => taken?.[name] === undefined),
  );
  const weight = widget.setting("heuristic-weight");
  return [
    rules.task(words.algorithms[outcome.method], aim),
    rules.order(view.directions.join(", ")),
    view.directions.length > 4 && rules.diagonals(chosen(words.diagonals, "diagonal")),
    (view.directions.length > 4 || widget.setting("move-cost")) &&
      rules.moves(chosen(words.moveCosts, "move-cost")),
    view.hasCosts && rules.costs,
    hasEstimate && rules.heuristic(`${weight ? `${weight} × ` : ""}${words.heuristics[outcome.heuristic]}`),
    isRanked &&
      (hasEstimate && tieBreak === "low-h" ? rules.tiesByEstimate : rules.ties(tieBreak === "last-in")),
    outcome.isBidirectional && rules.bothEnds,
    outcome.isBacktracking ? rules.backtracking : rules.goal,
    rules.numbers(outcome.method === "bfs", unused),
  ].filter((rule) => typeof rule === "string");
}

/** Lends `use` the task's one search, at its last step, with no exercise hiding it. */
function withAnswer<T>(
  { scene, algorithm, seed }: Task,
  use: (board: BoardHandle, copy: OwnElement) => T,
): Promise<T> {
  const prepare = (board: BoardHandle) => {
    board.choose(["exercise", "", "compare", "", "algorithm", algorithm]);
    if (seed !== undefined) board.vary(seed);
    board.pause();
    board.seek(LAST_STEP);
  };
  return withCopy(scene, prepare, use);
}

export const filledTable = (task: Task) =>
  withAnswer(task, (board) => traceTable(board.table(MOST_STEPS_COPIED) as TableRow[]));

export function makeSheet(task: Task): Promise<Sheet> {
  return withAnswer(task, (board, element) => {
    const widget = element[INTERNALS];
    const solved = parseSvg(element.toSVG());
    const view = widget.view as View;
    const rows = board.table(MOST_STEPS_PRINTED) as TableRow[];
    const sheet = {
      seed: task.seed,
      // A caption is about the author's maze, and not about a variant.
      label: task.seed === undefined ? widget.setting("label") : undefined,
      rules: rulesOf(widget, view, rows),
      solved,
      result: narrate(widget, view).text,
      stepCount: view.stepCount,
      table: traceTable(rows),
    };
    widget.apply(() => void board.choose(["exercise", "check"]));
    return { ...sheet, blank: parseSvg(element.toSVG()) };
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
