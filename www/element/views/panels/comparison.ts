import { html, nothing } from "lit-html";
import type { LaneView, View } from "../../../model/view.ts";
import { compare } from "../../findings.ts";
import type { Context } from "../context.ts";
import { icon } from "../icons.ts";

/** The whole of each search in figures. Choosing a row turns the sentence and the panels to it. */
export function comparison({ words, commands }: Context, view: View) {
  const titles = words.comparison;
  const columns = compare(words, view);
  const row = (lane: LaneView, at: number) => {
    const warning = html`<span role="img" aria-label=${words.notGuaranteed} title=${words.notGuaranteed}>${icon("warning")}</span>`;
    return html`<tr>
      <th scope="row">
        <button type="button" aria-pressed=${at === view.lane} @click=${() => commands.focusLane(at)}>
          ${words.algorithms[lane.algorithm]}${lane.outcome?.risk ? warning : nothing}
        </button>
      </th>
      ${columns.map(({ cells }) => html`<td class=${cells[at]?.isBest ? "best" : ""}>${cells[at]?.text}</td>`)}
    </tr>`;
  };
  return html`<table class="comparison" aria-label=${titles.title}>
    <thead><tr><th scope="col">${titles.algorithm}</th>${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${view.lanes.map(row)}</tbody>
  </table>`;
}
