import { html, nothing } from "lit-html";
import { hasPanel } from "../../model/panels.ts";
import { focusedLane, type View } from "../../model/view.ts";
import { figure } from "../format.ts";
import type { Context } from "./context.ts";
import { iconButton } from "./controls.ts";

/** Each swatch that the board needs explained, and its words. */
export function legendEntries(
  { state, words: { legend, look } }: Pick<Context, "state" | "words">,
  view: View,
) {
  const { outcome } = focusedLane(view);
  const isBlind = state.isSecret && view.quiz?.exercise !== "next-cell";
  const replay = view.quiz?.replay;
  const isOrderReplayed = replay !== undefined && replay.frontierSize > 0;
  const entries: [keyof typeof legend, boolean | undefined][] = [
    ["start", true],
    [view.exitsOnBorder ? "exit" : "goal", true],
    ["wall", !view.graph],
    ["costly", view.hasCosts],
    ["waiting", (!isBlind || isOrderReplayed) && outcome?.method.frontier !== "path"],
    ["explored", !isBlind || isOrderReplayed],
    ["backward", !isBlind && outcome?.method.isBidirectional],
    ["path", !state.isSecret || (replay && !isOrderReplayed)],
    ["route", !isOrderReplayed && view.quiz && view.quiz.exercise !== "next-cell"],
  ];
  const shown = entries
    .filter(([, isShown]) => isShown)
    .map(([name]): [string, string] => [name === "wall" && view.hasRooms ? "thin-wall" : name, legend[name]]);
  const length = view.anyAngleLength;
  if (length !== undefined) shown.push(["any-angle", look.anyAngle.legend(figure(length))]);
  return shown;
}

/** The key to the board and, beside it, the few controls that a widget needs even without a toolbar. */
export function legend(context: Context, view: View) {
  const { state, words, commands, isPreview } = context;
  const { controls } = words;
  const isBare = !hasPanel(state, "tools") && !isPreview;
  const reset = () => {
    commands.reset();
    commands.focusBoard();
  };
  return html`<div class="key">
    <ul class="legend" aria-label=${controls.legend}>
      ${legendEntries(context, view).map(([name, text]) => html`<li><i class="swatch ${name}"></i>${text}</li>`)}
    </ul>
    ${isBare && view.isZoomed ? iconButton("fit", controls.fit, commands.fit) : nothing}
    ${isBare && view.isEdited ? iconButton("reset", controls.reset, reset) : nothing}
    ${iconButton("keys", controls.keys, commands.showKeys)}
  </div>`;
}
