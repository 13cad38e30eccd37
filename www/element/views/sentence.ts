// The line under the board: what just happened or, while a cell is being inspected, that cell.
import { html, nothing } from "lit-html";
import { isQuestionOpen } from "../../model/lecture.ts";
import { focusedLane, nodeCount, type Place, type View } from "../../model/view.ts";
import { figure } from "../format.ts";
import { describeCell, narrate } from "../narration.ts";
import type { Context } from "./context.ts";
import { iconButton, textButton } from "./controls.ts";
import { icon } from "./icons.ts";

export function sentence(context: Context, view: View) {
  const { state, words, commands } = context;
  if (view.inspected !== undefined && !state.refusal && !isQuestionOpen(state))
    return inspector(context, view.inspected);
  if (view.quiz?.isDisplay) return nothing;
  const { controls, algorithms } = words;
  const { text, tone } = narrate(words, state, view);
  const lane = focusedLane(view);
  const speaker =
    view.lanes.length > 1 && !view.isSearching ? html`<b>${algorithms[lane.algorithm]}</b> · ` : nothing;
  const isCancelled = view.lanes.some(({ status }) => status === "cancelled");
  return html`<div class="sentence ${tone ?? ""}">
    ${tone ? icon(tone === "good" ? "tick" : "warning") : nothing}
    <p>${speaker}${text}</p>
    ${view.isSearching ? progress(context, view) : nothing}
    ${isCancelled ? textButton(controls.searchAgain, commands.restart) : nothing}
  </div>`;
}

/** No search takes a cell twice, except by backtracking, whose length nobody knows. */
function progress({ words, commands }: Context, view: View) {
  const { controls } = words;
  const cells = nodeCount(view);
  const done = view.lanes.reduce(
    (sum, { status, expanded }) => sum + (status === "searching" ? expanded / cells : 1),
    0,
  );
  const isOpenEnded = view.lanes.some((lane) => lane.isOpenEnded);
  return html`<progress aria-label=${controls.step} max=${view.lanes.length} value=${isOpenEnded ? nothing : done}></progress>
    ${textButton(controls.cancel, commands.cancelSearch)}`;
}

function inspector({ state, words, commands }: Context, place: Place) {
  const cell = state.queries.describe(place);
  const isToCome = state.inputs.isPresenting && (cell.discovered ?? 0) > (state.view?.step ?? 0);
  const discovered = isToCome ? undefined : cell.discovered;
  const close = () => {
    commands.inspect();
    commands.focusBoard();
  };
  return html`<div class="sentence inspector">
    <p>${describeCell(words, cell)}</p>
    ${discovered === undefined ? nothing : textButton(words.goToStep(figure(discovered)), () => commands.seek(discovered))}
    ${iconButton("close", words.controls.close, close)}
  </div>`;
}
