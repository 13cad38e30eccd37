// What to find and how. Everything else is one disclosure away.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Algorithm } from "../../api/types.ts";
import type { AttributeName } from "../../model/attributes.ts";
import { focusedLane, type View } from "../../model/view.ts";
import { figure } from "../format.ts";
import type { Context } from "./context.ts";
import { iconButton, input, select } from "./controls.ts";
import { icon } from "./icons.ts";

const MOST_COMPARED = 4;
/** What a comparison adds first, if it is not there yet. */
const RIVALS: Algorithm[] = ["astar", "bfs", "dijkstra", "greedy", "dfs"];

export function settingsPanel(context: Context, view: View) {
  const { words, commands } = context;
  const { settings, modes } = words;
  return html`<div class="panel settings" role="group" aria-label=${settings.title}>
    <label class="field"><span>${settings.find}</span>
      ${select(settings.find, Object.entries(modes), view.mode, (mode) => commands.choose({ mode }))}
    </label>
    ${algorithms(context, view)} ${badge(context, view)}
    <details><summary>${settings.more}</summary>${moreSettings(context, view)}</details>
  </div>`;
}

function algorithms({ words, commands }: Context, view: View) {
  const { settings, algorithms: names } = words;
  const chosen = view.lanes.map(({ algorithm }) => algorithm);
  const use = (list: Algorithm[]) =>
    commands.choose(list.length > 1 ? { compare: list.join(" ") } : { compare: "", algorithm: list.join() });
  const add = () => use([...chosen, RIVALS.find((rival) => !chosen.includes(rival)) ?? "bfs"]);
  const compare = html`<button type="button" class="text-button" @click=${add}>${icon("plus")}${settings.compare}</button>`;
  return chosen.map((algorithm, at) => {
    const label = at === 0 ? settings.using : settings.versus;
    const change = (value: string) => use(chosen.with(at, value as Algorithm));
    const extra =
      at > 0
        ? iconButton("close", settings.remove, () => use(chosen.toSpliced(at, 1)))
        : chosen.length < MOST_COMPARED && !view.quiz
          ? compare
          : nothing;
    return html`<div class="field"><span>${label}</span>${select(label, Object.entries(names), algorithm, change)}${extra}</div>`;
  });
}

function badge({ state, words }: Context, view: View) {
  const { outcome } = focusedLane(view);
  if (!outcome) return html`<p class="badge"></p>`;
  const { risk, cheapest, first } = outcome;
  if (view.mode === "all-paths") return html`<p class="badge">${words.complete}</p>`;
  // Under an exercise, a green tick would read as the mark.
  if (!risk && view.quiz) return nothing;
  if (!risk) return html`<p class="badge good">${icon("tick")}<b>${words.guaranteed}</b></p>`;
  const why = [words.risks[risk]];
  if (first && cheapest !== undefined && !state.isSecret) {
    const extra = first.cost - cheapest;
    why.push(
      extra > 0
        ? words.excess(figure(extra), figure(Math.round((1000 * extra) / cheapest) / 10))
        : words.lucky,
    );
  }
  return html`<p class="badge bad">${icon("warning")}<span><b>${words.notGuaranteed}</b><br />${words.sentences(why)}</span></p>`;
}

function moreSettings({ state, words, commands }: Context, view: View) {
  const { settings } = words;
  const set = (key: AttributeName) => (value: string) => commands.choose({ [key]: value });
  const field = (label: string, control: unknown) =>
    html`<label class="field"><span>${label}</span>${control}</label>`;
  const choice = (label: string, key: AttributeName, options: Record<string, string>) =>
    field(label, select(label, Object.entries(options), state.settingOrDefault(key), set(key)));
  const typed = (
    label: string,
    key: AttributeName,
    type: "text" | "number",
    value = state.settingOrDefault(key),
  ) => field(label, input(type, label, value, set(key)));
  const flag = (label: string, key: AttributeName) =>
    html`<label class="flag"><input type="checkbox" .checked=${live(state.setting(key) === "true")}
      @change=${({ target }: Event) => set(key)((target as HTMLInputElement).checked ? "true" : "")} />${label}</label>`;
  const setGoals = (value: string) =>
    value === "border" ? set("goals")(value) : commands.aimAtOppositeCorner();
  const goals = Object.entries({ border: settings.border, marked: settings.marked });
  return [
    state.canEdit
      ? field(
          settings.goals,
          select(settings.goals, goals, view.exitsOnBorder ? "border" : "marked", setGoals),
        )
      : nothing,
    choice(settings.diagonal, "diagonal", words.diagonals),
    choice(settings.moveCost, "move-cost", words.moveCosts),
    choice(settings.heuristic, "heuristic", { "": settings.tightest, ...words.heuristics }),
    typed(settings.weight, "heuristic-weight", "number"),
    choice(settings.tieBreak, "tie-break", words.tieBreaks),
    typed(settings.order, "neighbor-order", "text", view.directions.join(" ")),
    typed(settings.maxPaths, "max-paths", "number"),
    flag(settings.bidirectional, "bidirectional"),
    flag(settings.closest, "closest"),
  ];
}
