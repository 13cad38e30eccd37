// The line under the board: what just happened or, while a cell is being inspected, that cell.
import { html, nothing } from "lit-html";
import { figure } from "../format.ts";
import { describeCell, narrate } from "../narration.ts";
import { type CellView, focusedLane, NOWHERE, type Place, type View } from "../view.ts";
import type { Widget } from "../widget.ts";
import { iconButton, textButton } from "./controls.ts";
import { icon } from "./icons.ts";

export function sentence(widget: Widget, view: View) {
  if (view.inspected && !widget.refusal) return inspector(widget, view.inspected);
  const { controls, algorithms } = widget.words;
  const { text, tone } = narrate(widget, view);
  const lane = focusedLane(view);
  const speaker =
    view.lanes.length > 1 && !view.isSearching ? html`<b>${algorithms[lane.algorithm]}</b> · ` : nothing;
  const isCancelled = view.lanes.some(({ status }) => status === "cancelled");
  return html`<div class="sentence ${tone ?? ""}">
    ${tone ? icon(tone === "good" ? "tick" : "warning") : nothing}
    <p>${speaker}${text}</p>
    ${view.isSearching ? progress(widget, view) : nothing}
    ${isCancelled ? textButton(controls.searchAgain, () => widget.act((board) => board.restart())) : nothing}
  </div>`;
}

/** No search takes a cell twice, except by backtracking, whose length nobody knows. */
function progress(widget: Widget, view: View) {
  const { controls } = widget.words;
  const cells = view.rows * view.cols;
  const done = view.lanes.reduce(
    (sum, { status, expanded }) => sum + (status === "searching" ? expanded / cells : 1),
    0,
  );
  const isOpenEnded =
    view.mode === "all-paths" || view.lanes.some(({ algorithm }) => algorithm === "ida-star");
  return html`<progress aria-label=${controls.step} max=${view.lanes.length} value=${isOpenEnded ? nothing : done}></progress>
    ${textButton(controls.cancel, () => widget.act((board) => board.cancel()))}`;
}

function inspector(widget: Widget, place: Place) {
  const { words } = widget;
  const cell = widget.session?.board.describe(...place) as CellView;
  const { discovered } = cell;
  const close = () => {
    widget.act((board) => board.inspect(NOWHERE));
    widget.stage.element.focus({ preventScroll: true });
  };
  return html`<div class="sentence inspector">
    <p>${describeCell(words, cell)}</p>
    ${discovered === undefined ? nothing : textButton(words.goToStep(figure(discovered)), () => widget.seek(discovered))}
    ${iconButton("close", words.controls.close, close)}
  </div>`;
}
