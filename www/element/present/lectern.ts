// The layout for a lecture hall: the board, a few notes in large type, and one bar of controls.
import { html, nothing } from "lit-html";
import { isAsking, isQuestionOpen } from "../../model/lecture.ts";
import { hasPanel, showsTree } from "../../model/panels.ts";
import { focusedLane, type View } from "../../model/view.ts";
import { figure } from "../format.ts";
import { describeLength } from "../narration.ts";
import type { Context } from "../views/context.ts";
import { iconButton, textButton } from "../views/controls.ts";
import { partEditor } from "../views/graph/editor.ts";
import { estimatesNote, undrawnNote } from "../views/graph/notes.ts";
import { textEditor } from "../views/graph/text.ts";
import { icon } from "../views/icons.ts";
import { legend } from "../views/legend.ts";
import { codePanel } from "../views/panels/code.ts";
import { comparison } from "../views/panels/comparison.ts";
import { exerciseBar } from "../views/panels/exercise.ts";
import { frontierLine } from "../views/panels/frontier-line.ts";
import { withTree } from "../views/panels/tree.ts";
import { sentence } from "../views/sentence.ts";
import { settingsPanel } from "../views/settings.ts";
import { shortcuts } from "../views/shortcuts.ts";
import { toolbar } from "../views/toolbar.ts";
import { transport } from "../views/transport.ts";

/** As many as there are colours. */
const MOST_PATHS = 6;

/** `hasRoomBeside` says whether notes beside the board leave it nearly as large as notes below it would. */
export function lectern(context: Context, view: View, stage: HTMLElement, hasRoomBeside: boolean) {
  const { state, words, commands } = context;
  const { isSecret } = state;
  const [hasFrontier, hasCode] = [hasPanel(state, "frontier") && !isSecret, hasPanel(state, "code")];
  const hasNotes = hasFrontier || hasCode || view.lanes.length > 3;
  const areBeside =
    state.inputs.areNotesBeside ??
    (view.quiz !== undefined || (hasNotes && hasRoomBeside && !showsTree(state)));
  const moveNotes = areBeside
    ? iconButton("below", words.lecture.notesBelow, () => commands.placeNotes(false))
    : iconButton("beside", words.lecture.notesBeside, () => commands.placeNotes(true));
  return html`<div class="lectern ${view.graph ? "of-graph" : ""}">
    <div class="hall ${areBeside ? "beside" : "below"}">
      ${withTree(context, view, stage)}
      <div class="notes">
        ${undrawnNote(context, view)} ${sentence(context, view)} ${areBeside && view.step === view.stepCount ? estimatesNote(context, view) : nothing}
        ${view.quiz ? exerciseBar(context, view.quiz) : nothing}
        ${hasFrontier ? frontierLine(context, view) : nothing}
        ${areBeside && hasPanel(state, "paths") && !isSecret ? pathsFound(context, view) : nothing}
        ${hasCode ? codePanel(context, view) : nothing}
      </div>
      <div class="bar">
        ${isSecret ? nothing : transport(context, view)} ${lanes(context, view)}
        ${view.quiz ? nothing : asking(context, view)} ${partEditor(context, view) ?? legend(context, view)} ${moveNotes} ${setUp(context, view)}
      </div>
      ${shortcuts(context)} ${textEditor(context)}
    </div>
  </div>`;
}

/** Where there are several to find, those found so far. */
function pathsFound({ state, words }: Context, view: View) {
  const found = state.queries.pathRows(0, Math.min(MOST_PATHS, view.now?.pathsFound ?? 0));
  if (view.mode === "shortest" || found.length === 0) return nothing;
  const isBundle = (focusedLane(view).outcome?.pathCount ?? 0) > MOST_PATHS;
  const others = (view.now?.pathsFound ?? 0) - found.length;
  return html`<ul class="found" aria-label=${words.paths.title}>
    ${found.map(
      (
        path,
        index,
      ) => html`<li><i class="swatch path" .style=${`--color: var(--path-${isBundle ? 0 : index})`}></i>
        ${words.place(path.goal)} ${describeLength(words, path)}</li>`,
    )}
    ${others > 0 ? html`<li>+${figure(others)}</li>` : nothing}
  </ul>`;
}

/** Turns the notes to one of the searches compared. */
function lanes({ words, commands }: Context, view: View) {
  if (view.lanes.length < 2) return nothing;
  return html`<div class="cluster" role="group" aria-label=${words.comparison.title}>
    ${view.lanes.map(
      ({ algorithm }, at) => html`<button type="button" class="tool lane" aria-pressed=${at === view.lane}
        @click=${() => commands.focusLane(at)}>${words.algorithms[algorithm]}</button>`,
    )}
  </div>`;
}

function asking({ state, words: { lecture: words }, commands }: Context, view: View) {
  const hasNext = isAsking(state) && view.now?.isLast === false;
  return html`<div class="cluster asking">
    <button type="button" class="tool" aria-pressed=${isAsking(state)} aria-label=${words.ask} title=${words.ask} @click=${commands.toggleAsking}>
      ${icon("ask")}<span>${words.ask}</span>
    </button>
    ${hasNext ? textButton(isQuestionOpen(state) ? words.reveal : words.nextQuestion, commands.advance, "primary") : nothing}
  </div>`;
}

/** What the room need not see, one disclosure away. */
function setUp(context: Context, view: View) {
  const { state, words } = context;
  const parts = [
    hasPanel(state, "tools") ? toolbar(context, view) : nothing,
    hasPanel(state, "settings") ? settingsPanel(context, view) : nothing,
    view.lanes.length > 1 && view.step === view.stepCount ? comparison(context, view) : nothing,
  ];
  if (parts.every((part) => part === nothing)) return nothing;
  return html`<details class="drawer">
    <summary class="icon-button" aria-label=${words.lecture.setUp} title=${words.lecture.setUp}>${icon("sliders")}</summary>
    <div>${parts}</div>
  </details>`;
}
