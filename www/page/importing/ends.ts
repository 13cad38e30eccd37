// The start and the goals of a maze: fields for them, and the reader's questions about them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Cell } from "#rust/Cell.ts";
import type { Corrections } from "#rust/Corrections.ts";
import type { End } from "#rust/End.ts";
import type { Question } from "#rust/Question.ts";
import { textButton } from "../../element/views/controls.ts";
import { icon } from "../../element/views/icons.ts";
import { mainWidget } from "../workbench.ts";
import { type Correcting, toggle } from "./controls.ts";
import { importWords } from "./words.ts";

const written = ({ row, col }: Cell) => `${row}, ${col}`;
const listed = (cells: Cell[]) => cells.map(written).join("; ");

/** With nothing typed, the end goes back to what the text says. */
function typedEnd(end: End, typed: string): Corrections {
  // A Chinese keyboard gives full-width commas, brackets and digits.
  const cells = typed.normalize("NFKC").trim() || undefined;
  return end === "start" ? { start: cells } : { goals: cells === undefined ? undefined : { cells } };
}

export const endAt = (end: End, ...cells: Cell[]) => typedEnd(end, listed(cells));

/** `picked` is the end that a press on the preview places. */
export function endsSection(
  { preview, corrections, correct }: Correcting,
  picked: End,
  pick: (end: End) => void,
) {
  if (!preview.scene) return nothing;
  const words = importWords().ends;
  const { start, goals, goalCount, refusal } = preview;
  const field = (end: End, cells: Cell[], placeholder: string) =>
    html`<div class="end">
      <button type="button" class="text-button" aria-pressed=${end === picked} aria-label=${words.place[end]}
        @click=${() => pick(end)}>${icon(end)}${words.names[end]}</button>
      <input type="text" spellcheck="false" autocomplete="off" aria-label=${words.cells[end]}
        placeholder=${placeholder} .value=${live(listed(cells))}
        @change=${({ target }: Event) => correct(typedEnd(end, (target as HTMLInputElement).value))} />
    </div>`;
  const aim = (choice: "border" | "corner") => {
    const isOn = corrections.goals === choice;
    return toggle(words[choice], isOn, () => correct({ goals: isOn ? undefined : choice }));
  };
  return html`<section class="ends" aria-label=${words.title}>
    <h3>${words.title}</h3>
    <div class="pair">
      ${field("start", start ? [start] : [], words.none)}
      ${field("goal", goals, goalCount > 0 ? words.goalCount(goalCount) : words.anyExit)}
    </div>
    <p class="hint ${refusal ? "refused" : ""}" role="status">
      ${refusal ? mainWidget().words.detail(refusal) : words.hints[picked]}
    </p>
    <div class="chips">${aim("corner")}${aim("border")}</div>
  </section>`;
}

export function endQuestion({ doubt, message }: Question, { preview, correct }: Correcting) {
  const choices = () => {
    if (doubt.kind !== "end-fits-two-ways") return nothing;
    const { end, taken, other } = doubt;
    const kept = end === "goal" ? preview.goals.filter((goal) => written(goal) !== written(taken)) : [];
    const choice = (cell: Cell) =>
      textButton(importWords().ends.use(`(${cell.row},${cell.col})`), () =>
        correct(endAt(end, ...kept, cell)),
      );
    return html`<div class="chips">${[taken, other].map(choice)}</div>`;
  };
  return html`<div class="question"><p>${mainWidget().words.detail({ message, detail: doubt })}</p>${choices()}</div>`;
}
