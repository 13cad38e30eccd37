// What a teacher chooses about a class's sheets.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { select } from "../../element/views/controls.ts";
import type { Algorithm, Method } from "../../model/view.ts";
import { mainWidget } from "../workbench.ts";
import {
  type Column,
  columnsOf,
  columnTitle,
  type Design,
  type EntryStyle,
  entryStylesOf,
  MOST_ROWS,
} from "./trace-table.ts";
import type { WorksheetWords } from "./words.ts";

const MOST_STUDENTS = 200;

export interface Settings {
  part: keyof WorksheetWords["parts"];
  algorithm: Algorithm;
  students: number;
  firstSeed?: number;
  rows?: number;
  examples: number;
  /** A wish for what one search does not have is kept for the next. */
  leftOut: Column[];
  entries?: EntryStyle;
}

export const DEFAULTS = {
  part: "both",
  students: 1,
  examples: 0,
  leftOut: ["parent", "added", "explored"],
} satisfies Partial<Settings>;

export function designFor(method: Method, { leftOut, entries }: Settings): Design {
  const styles = entryStylesOf(method);
  return {
    columns: columnsOf(method).filter((column) => !leftOut.includes(column)),
    entries: styles.find((style) => style === entries) ?? (styles[0] as EntryStyle),
  };
}

interface Form {
  settings: Settings;
  algorithms: Algorithm[];
  /** Unknown until the search has run. */
  method?: Method;
  words: WorksheetWords;
  change(changes: Partial<Settings>): void;
}

const field = (label: string, control: unknown) => html`<label class="field">${label}${control}</label>`;

/** What is typed is brought within the range. An empty field gives `undefined`. */
function wholeNumber(
  label: string,
  value: number | undefined,
  [least, most]: [number, number],
  choose: (value?: number) => void,
  placeholder = "",
) {
  const onChange = ({ target }: Event) => {
    const typed = target as HTMLInputElement;
    const chosen = typed.value ? Math.max(least, Math.min(most, Math.round(typed.valueAsNumber))) : undefined;
    typed.value = String(chosen ?? "");
    choose(chosen);
  };
  return field(
    label,
    html`<input type="number" min=${least} max=${most} placeholder=${placeholder} .value=${String(value ?? "")} @change=${onChange} />`,
  );
}

function tableChoices({ settings, words, change }: Form, method: Method) {
  const design = designFor(method, settings);
  const box = (column: Column) => {
    const isOn = design.columns.includes(column);
    const leftOut = isOn
      ? [...settings.leftOut, column]
      : settings.leftOut.filter((other) => other !== column);
    return html`<label class="box">
      <input type="checkbox" .checked=${live(isOn)} ?disabled=${isOn && design.columns.length === 1}
        @change=${() => change({ leftOut })} />${columnTitle(words, method, column)}
    </label>`;
  };
  const styles = entryStylesOf(method).map((style): [string, string] => [style, words.entryStyles[style]]);
  const chooseStyle = (style: string) => change({ entries: style as EntryStyle });
  return html`<div class="actions" role="group" aria-label=${words.chooseColumns}>
    <span>${words.chooseColumns}</span>${columnsOf(method).map(box)}
    ${styles.length > 1 ? field(words.entries, select(words.entries, styles, design.entries, chooseStyle)) : nothing}
  </div>`;
}

export function showForm(form: Form) {
  const { settings, algorithms, method, words, change } = form;
  const named = algorithms.map((name): [string, string] => [name, mainWidget().words.algorithms[name]]);
  const chooseAlgorithm = (name: string) => change({ algorithm: name as Algorithm });
  return html`<div class="actions">
      ${named.length > 1 ? select(words.algorithm, named, settings.algorithm, chooseAlgorithm) : nothing}
      ${wholeNumber(words.students, settings.students, [1, MOST_STUDENTS], (students = 1) => change({ students }), "1")}
      ${wholeNumber(words.seed, settings.firstSeed, [0, 2 ** 32], (firstSeed) => change({ firstSeed }))}
      ${wholeNumber(words.rows, settings.rows, [1, MOST_ROWS], (rows) => change({ rows }), words.allRows)}
      ${wholeNumber(words.examples, settings.examples, [0, MOST_ROWS], (examples = 0) => change({ examples }), "0")}
    </div>
    ${method ? tableChoices(form, method) : nothing}`;
}
