// Printable sheets for tracing a search by hand, and their answer keys.

import { html, nothing, render } from "lit-html";
import type { BoardHandle } from "#wasm";
import { parseSvg } from "../element/format.ts";
import { INTERNALS } from "../element/internals.ts";
import { narrate } from "../element/narration.ts";
import { isInformed, LAST_STEP, type TableRow, type View } from "../element/view.ts";
import { input, select, textButton } from "../element/views/controls.ts";
import type { Widget } from "../element/widget.ts";
import { copy } from "./handover.ts";
import { pageMessages } from "./messages/index.ts";
import { explain } from "./notices.ts";
import { toCsv, toMarkdown, traceTable } from "./trace-table.ts";
import { mainElement, mainWidget, nextTask, withCopy } from "./workbench.ts";

/** More steps than anyone traces by hand. The copied table is not held to this. */
const MOST_STEPS_PRINTED = 40;
const MOST_STEPS_COPIED = 1000;
const MOST_STUDENTS = 200;

interface Sheet {
  seed?: number;
  rules: string[];
  blank: Element;
  solved: Element;
  result: string;
  stepCount: number;
  table: string[][];
}

/** Everything that a student needs to get the same table as the key. */
function rulesOf(widget: Widget, view: View): string[] {
  const { words } = widget;
  const { rules } = pageMessages().worksheet;
  const { outcome } = view.lanes[0];
  if (!outcome) throw new Error(narrate(widget, view).text);
  const chosen = <Names extends Record<string, string>>(names: Names, key: string) =>
    names[widget.setting(key) ?? ""] ?? Object.values(names)[0] ?? "";
  const hasEstimate = isInformed(outcome);
  const isRanked = !outcome.isBacktracking && !["bfs", "dfs"].includes(outcome.method);
  const weight = widget.setting("heuristic-weight");
  return [
    rules.task(words.algorithms[outcome.method], words.modes[view.mode]),
    rules.order(view.directions.join(", ")),
    view.directions.length > 4 && rules.diagonals(chosen(words.diagonals, "diagonal")),
    (view.directions.length > 4 || widget.setting("move-cost")) &&
      rules.moves(chosen(words.moveCosts, "move-cost")),
    view.hasCosts && rules.costs,
    hasEstimate && rules.heuristic(`${weight ? `${weight} × ` : ""}${words.heuristics[outcome.heuristic]}`),
    isRanked &&
      rules.ties(
        hasEstimate ? chosen(words.tieBreaks, "tie-break") : undefined,
        widget.setting("tie-break") === "last-in",
      ),
    outcome.isBidirectional && rules.bothEnds,
    outcome.isBacktracking ? rules.backtracking : rules.goal,
  ].filter((rule) => typeof rule === "string");
}

/** One algorithm, at its last step, with no exercise hiding it. */
function prepare(board: BoardHandle, seed?: number): void {
  const algorithm = (board.view() as View).lanes[mainWidget().view?.lane ?? 0]?.algorithm ?? "";
  board.choose(["exercise", "", "compare", "", "algorithm", algorithm]);
  if (seed !== undefined) board.vary(seed);
  board.pause();
  board.seek(LAST_STEP);
}

function makeSheet(scene: string, seed?: number): Promise<Sheet> {
  return withCopy(
    scene,
    (board) => prepare(board, seed),
    (board, element) => {
      const widget = element[INTERNALS];
      const solved = parseSvg(element.toSVG());
      const view = widget.view as View;
      const table = traceTable(board.table(MOST_STEPS_PRINTED) as TableRow[]);
      const sheet = {
        seed,
        rules: rulesOf(widget, view),
        solved,
        result: narrate(widget, view).text,
        stepCount: view.stepCount,
        table,
      };
      widget.apply(() => void board.choose(["exercise", "check"]));
      return { ...sheet, blank: parseSvg(element.toSVG()) };
    },
  );
}

function showSheet(sheet: Sheet, isKey: boolean) {
  const words = pageMessages().worksheet;
  const [headings = [], ...lines] = sheet.table;
  // Spare lines, so that the table's length does not give away the search's.
  const length = Math.min(MOST_STEPS_PRINTED, Math.ceil((sheet.stepCount + 1) / 5) * 5);
  const blanks = Array.from({ length }, (_, at) =>
    headings.map((_, column) => (column === 0 ? String(at + 1) : "")),
  );
  const row = (line: string[]) => html`<tr>${line.map((text) => html`<td>${text}</td>`)}</tr>`;
  const label = mainWidget().setting("label");
  return html`<article class="sheet">
    <div class="heading">
      <h2>${isKey ? words.key : words.title}${sheet.seed === undefined ? "" : ` · ${words.seeded(sheet.seed)}`}</h2>
      ${isKey ? nothing : html`<span class="blank">${words.name}</span>`}
    </div>
    <div class="brief">
      ${isKey ? sheet.solved : sheet.blank}
      <div>
        ${label && isKey && sheet.seed === undefined ? html`<p>${label}</p>` : nothing}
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

/** Takes the widget's place until it is closed. It is no dialog, because those do not print across pages. */
export function showWorksheet(): void {
  document.querySelector(".worksheet")?.remove();
  const words = pageMessages().worksheet;
  const scene = mainElement().value;
  const section = Object.assign(document.createElement("section"), {
    className: "worksheet",
    ariaLabel: words.title,
  });
  mainElement().after(section);
  let settings = { students: 1, seed: "", part: "sheet" };
  let sheets: Sheet[] = [];
  let problem: string | undefined;

  const firstSeed = () =>
    settings.seed === "" && settings.students === 1 ? undefined : Number(settings.seed || 1);
  const whole = (typed: string, least: number, most: number) =>
    Math.max(least, Math.min(most, Math.round(Number(typed))));

  async function change(changes: Partial<typeof settings>): Promise<void> {
    const current = { ...settings, ...changes };
    [settings, sheets, problem] = [current, [], undefined];
    const first = firstSeed();
    try {
      for (
        let student = 0;
        student < current.students && settings === current && section.isConnected;
        student++
      ) {
        const sheet = await makeSheet(scene, first === undefined ? undefined : first + student);
        if (settings === current) sheets.push(sheet);
        update();
        await nextTask();
      }
    } catch (error) {
      problem = explain(error);
      update();
    }
  }

  function update(): void {
    const copyTable = (write: typeof toCsv) => () =>
      withCopy(
        scene,
        (board) => prepare(board, firstSeed()),
        (board) => copy(write(traceTable(board.table(MOST_STEPS_COPIED) as TableRow[]))),
      );
    const parts = Object.entries({ sheet: words.title, key: words.key });
    const close = () => {
      section.remove();
      mainWidget().stage.element.focus();
    };
    render(
      html`<div class="actions">
          ${select(words.part, parts, settings.part, (part) => change({ part }))}
          <label class="field">${words.students}
            ${input("number", words.students, String(settings.students), (typed) => change({ students: whole(typed, 1, MOST_STUDENTS) }))}
          </label>
          <label class="field">${words.seed}
            ${input("number", words.seed, settings.seed, (typed) => change({ seed: typed && String(whole(typed, 0, 2 ** 32)) }))}
          </label>
          <button type="button" class="text-button primary" ?disabled=${sheets.length < settings.students} @click=${() => print()}>${words.print}</button>
          ${textButton(words.copyMarkdown, copyTable(toMarkdown))} ${textButton(words.copyCsv, copyTable(toCsv))}
          ${textButton(pageMessages().close, close)}
        </div>
        <p class="quiet" role="status">${problem ?? words.advice}</p>
        ${sheets.map((sheet) => showSheet(sheet, settings.part === "key"))}`,
      section,
    );
  }

  change({}).then(() => section.querySelector("select")?.focus());
}
