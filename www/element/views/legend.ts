import { html, nothing } from "lit-html";
import { focusedLane, type View } from "../../model/view.ts";
import type { Context } from "./context.ts";
import { iconButton } from "./controls.ts";

/** The key to the board and, beside it, the few controls that a widget needs even without a toolbar. */
export function legend({ state, words, commands, isPreview }: Context, view: View) {
  const { legend, controls } = words;
  const { outcome } = focusedLane(view);
  const isBlind = state.isSecret && view.quiz?.exercise !== "next-cell";
  const entries: [keyof typeof legend, boolean | undefined][] = [
    ["start", true],
    [view.exitsOnBorder ? "exit" : "goal", true],
    ["wall", !view.graph],
    ["costly", view.hasCosts],
    ["waiting", !isBlind && outcome?.method.frontier !== "path"],
    ["explored", !isBlind],
    ["backward", !isBlind && outcome?.method.isBidirectional],
    ["path", !state.isSecret],
    ["route", view.quiz && view.quiz.exercise !== "next-cell"],
  ];
  const isBare = !state.hasPanel("tools") && !isPreview;
  const reset = () => {
    commands.reset();
    commands.focusBoard();
  };
  return html`<div class="key">
    <ul class="legend" aria-label=${controls.legend}>
      ${entries.map(([name, isShown]) => (isShown ? html`<li><i class="swatch ${name}"></i>${legend[name]}</li>` : nothing))}
    </ul>
    ${isBare && view.isZoomed ? iconButton("fit", controls.fit, commands.fit) : nothing}
    ${isBare && view.isEdited ? iconButton("reset", controls.reset, reset) : nothing}
    ${iconButton("keys", controls.keys, commands.showKeys)}
  </div>`;
}
