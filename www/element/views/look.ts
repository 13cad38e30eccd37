// The settings for how a maze or a graph looks.
import { html, nothing } from "lit-html";
import type { View } from "../../model/view.ts";
import type { Context } from "./context.ts";
import { select } from "./controls.ts";

/** What a cell shows. A number that the search does not have is not offered. */
export function labelsField({ words: { look }, commands }: Context, view: View) {
  const priorities = view.lanes.map(({ outcome }) => outcome?.method.priority);
  const isOffered: Partial<Record<string, boolean>> = {
    h: priorities.includes("h") || priorities.includes("f"),
    f: priorities.includes("f"),
    // A graph's picture marks the edges to parents anyway.
    arrows: !view.graph,
  };
  const options = Object.entries(look.labels).filter(
    ([name]) => name === view.cellLabels || (isOffered[name] ?? true),
  );
  const choose = (name: string) => commands.prefer("cell-labels", name === "auto" ? "" : name);
  return html`<label class="field"><span>${look.show}</span>${select(look.show, options, view.cellLabels, choose)}</label>`;
}

export function wallsField({ words: { look }, commands }: Context, view: View) {
  if (!view.couldHaveRooms) return nothing;
  const choose = (style: string) => commands.choose({ "wall-style": style });
  const chosen = view.hasRooms ? "thin" : "blocks";
  return html`<label class="field"><span>${look.walls}</span>${select(look.walls, Object.entries(look.styles), chosen, choose)}</label>`;
}
