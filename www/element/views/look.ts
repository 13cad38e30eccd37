// The settings for how a maze or a graph looks.
import { html, nothing } from "lit-html";
import type { View } from "../../model/view.ts";
import type { Context } from "./context.ts";
import { select } from "./controls.ts";
import { checkbox } from "./fields.ts";

/** What a cell shows. A number that the search does not have is not offered. */
export function labelsField({ words: { look }, commands }: Context, view: View) {
  const priorities = view.lanes.map(({ outcome }) => outcome?.method.priority);
  const isOffered: Partial<Record<string, boolean>> = {
    h: priorities.includes("h") || priorities.includes("f"),
    f: priorities.includes("f"),
    // A graph's picture marks the edges to parents anyway.
    arrows: !view.graph,
    field: !view.graph,
  };
  const options = Object.entries(look.labels).filter(
    ([name]) => name === view.cellLabels || (isOffered[name] ?? true),
  );
  const choose = (name: string) => commands.prefer("cell-labels", name === "auto" ? "" : name);
  return html`<label class="field"><span>${look.show}</span>${select(look.show, options, view.cellLabels, choose)}</label>`;
}

/** Where there can be no such route it is not offered, but one that is already asked for says why. */
export function anyAngleField({ state, words: { look }, commands }: Context, view: View) {
  const isOn = state.setting("any-angle") === "true";
  if (!isOn && !view.allowsAnyAngle) return nothing;
  const turn = (isWanted: boolean) => commands.prefer("any-angle", isWanted ? "true" : "");
  return html`${checkbox(look.anyAngle.choice, isOn, turn)}
    ${view.allowsAnyAngle ? nothing : html`<p class="hold" role="status">${look.anyAngle.unfit}</p>`}`;
}

export function wallsField({ words: { look }, commands }: Context, view: View) {
  if (!view.couldHaveRooms) return nothing;
  const choose = (style: string) => commands.choose({ "wall-style": style });
  const chosen = view.hasRooms ? "thin" : "blocks";
  return html`<label class="field"><span>${look.walls}</span>${select(look.walls, Object.entries(look.styles), chosen, choose)}</label>`;
}
