// What to find and how. Everything else is one disclosure away.

import { html, nothing } from "lit-html";
import type { Algorithm, LaneView, Mode, View } from "../../model/view.ts";
import { describeGuarantee, describeHold, nameMode } from "../findings.ts";
import { describeFailure } from "../narration.ts";
import type { Context } from "./context.ts";
import { iconButton, select } from "./controls.ts";
import {
  backtrackingFields,
  conventionFields,
  coordinateFields,
  courseField,
  inEffect,
} from "./conventions.ts";
import { field, fieldsFor } from "./fields.ts";
import { icon } from "./icons.ts";
import { anyAngleField, labelsField, wallsField } from "./look.ts";

const MOST_COMPARED = 4;
/** What a comparison adds first, if it is not there yet. */
const RIVALS: Algorithm[] = ["astar", "bfs", "dijkstra", "greedy", "dfs"];

export function settingsPanel(context: Context, view: View) {
  const { words, commands } = context;
  const { settings } = words;
  const modes = Object.keys(words.modes).map((mode): [string, string] => [
    mode,
    nameMode(words, view, mode as Mode),
  ]);
  return html`<div class="panel settings" role="group" aria-label=${settings.title}>
    <label class="field"><span>${settings.find}</span>
      ${select(settings.find, modes, view.mode, (mode) => commands.choose({ mode }))}
    </label>
    ${courseField(context, view)} ${algorithms(context, view)} ${inEffect(context, view)}
    ${backtrackingFields(context, view)}
    ${view.holds.map((hold) => html`<p class="hold" role="status">${describeHold(words, view, hold)}</p>`)}
    <details><summary>${settings.more}</summary>${labelsField(context, view)}${anyAngleField(context, view)}${wallsField(context, view)}${moreSettings(context, view)}</details>
  </div>`;
}

function algorithms(context: Context, view: View) {
  const { words, commands } = context;
  const { settings, algorithms: names } = words;
  const chosen = view.lanes.map(({ algorithm }) => algorithm);
  const use = (list: Algorithm[]) =>
    commands.choose(list.length > 1 ? { compare: list.join(" ") } : { compare: "", algorithm: list.join() });
  const add = () => use([...chosen, RIVALS.find((rival) => !chosen.includes(rival)) ?? "bfs"]);
  const compare = html`<button type="button" class="text-button" @click=${add}>${icon("plus")}${settings.compare}</button>`;
  const offered = Object.entries(names).filter(
    ([name]) => !view.graph || name !== "jps" || chosen.includes(name),
  );
  return view.lanes.map((lane, at) => {
    const label = at === 0 ? settings.using : settings.versus;
    const change = (value: string) => use(chosen.with(at, value as Algorithm));
    const extra =
      at > 0
        ? iconButton("close", settings.remove, () => use(chosen.toSpliced(at, 1)))
        : chosen.length < MOST_COMPARED && !view.quiz
          ? compare
          : nothing;
    return html`<div class="field"><span>${label}</span>${select(label, offered, lane.algorithm, change)}${extra}</div>
      ${badge(context, view, lane)}`;
  });
}

function badge({ state, words }: Context, view: View, lane: LaneView) {
  const { outcome, failure } = lane;
  // The sentence speaks for one algorithm of a comparison, so each says here why it could not run.
  if (failure && view.lanes.length > 1)
    return html`<p class="badge bad">${icon("warning")}<span>${describeFailure(words, lane)}</span></p>`;
  if (!outcome) return html`<p class="badge"></p>`;
  const isWithheld = state.isSecret || (state.inputs.isPresenting === true && view.step < outcome.stepCount);
  const { title, tone, why } = describeGuarantee(words, view.mode, outcome, isWithheld);
  if (!tone) return html`<p class="badge">${title}</p>`;
  if (tone === "bad")
    return html`<p class="badge bad">${icon("warning")}<span><b>${title}</b>${why ? html`<br />${why}` : nothing}</span></p>`;
  // Under an exercise, a green tick would read as the mark.
  return view.quiz ? nothing : html`<p class="badge good">${icon("tick")}<b>${title}</b></p>`;
}

function moreSettings(context: Context, view: View) {
  const { words } = context;
  const { settings } = words;
  const { hasTies, hasEstimates, rules } = view.choices;
  const { choice, typed, flag } = fieldsFor(context);
  const isMaze = !view.graph;
  const nodeOrders = { "": words.graph.orders.listed, name: words.graph.orders.name };
  return [
    conventionFields(context, view),
    hasTies && choice(settings.tieBreak, "tie-break", words.tieBreaks, rules.tieBreak),
    isMaze
      ? typed(settings.order, "neighbor-order", "text", view.directions.join(" "))
      : choice(settings.order, "neighbor-order", nodeOrders),
    hasEstimates &&
      isMaze &&
      choice(settings.heuristic, "heuristic", { "": settings.tightest, ...words.heuristics }),
    hasEstimates && typed(settings.weight, "heuristic-weight", "number"),
    isMaze && goalsField(context, view),
    isMaze && choice(settings.diagonal, "diagonal", words.diagonals),
    isMaze && choice(settings.moveCost, "move-cost", words.moveCosts),
    view.mode !== "shortest" && typed(settings.maxPaths, "max-paths", "number"),
    isMaze && coordinateFields(context, view),
    flag(settings.bidirectional, "bidirectional"),
    isMaze && flag(settings.closest, "closest"),
  ].map((part) => part || nothing);
}

function goalsField({ state, words: { settings }, commands }: Context, view: View) {
  if (!state.canEdit) return nothing;
  const goals = Object.entries({ border: settings.border, marked: settings.marked });
  const choose = (value: string) =>
    value === "border" ? commands.choose({ goals: value }) : commands.aimAtOppositeCorner();
  return field(
    settings.goals,
    select(settings.goals, goals, view.exitsOnBorder ? "border" : "marked", choose),
  );
}
