import { html, nothing } from "lit-html";
import { focusedLane, type View } from "../view.ts";
import type { Widget } from "../widget.ts";
import { iconButton } from "./controls.ts";

/** The key to the board and, beside it, the few controls that a widget needs even without a toolbar. */
export function legend(widget: Widget, view: View) {
  const { legend, controls } = widget.words;
  const { outcome } = focusedLane(view);
  const isBlind = widget.isSecret && view.quiz?.exercise !== "next-cell";
  const entries: [keyof typeof legend, boolean | undefined][] = [
    ["start", true],
    [view.exitsOnBorder ? "exit" : "goal", true],
    ["wall", true],
    ["costly", view.hasCosts],
    ["waiting", !isBlind && !outcome?.isBacktracking],
    ["explored", !isBlind],
    ["backward", !isBlind && outcome?.isBidirectional],
    ["path", !widget.isSecret],
    ["route", view.quiz && view.quiz.exercise !== "next-cell"],
  ];
  const isBare = !widget.hasPanel("tools") && !widget.isPreview;
  const reset = () => {
    widget.act((board) => {
      board.reset();
      return true;
    });
    widget.stage.element.focus({ preventScroll: true });
  };
  return html`<div class="key">
    <ul class="legend" aria-label=${controls.legend}>
      ${entries.map(([name, isShown]) => (isShown ? html`<li><i class="swatch ${name}"></i>${legend[name]}</li>` : nothing))}
    </ul>
    ${isBare && view.isZoomed ? iconButton("fit", controls.fit, () => widget.act((board) => board.zoom(0))) : nothing}
    ${isBare && view.isEdited ? iconButton("reset", controls.reset, reset) : nothing}
    ${iconButton("keys", controls.keys, () => widget.root.querySelector("dialog")?.showModal())}
  </div>`;
}
