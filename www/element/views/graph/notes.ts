// What is said of the graph itself, whatever the search.
import { html, nothing } from "lit-html";
import type { EstimatesView } from "#rust/EstimatesView.ts";
import type { View } from "../../../model/view.ts";
import { figure } from "../../format.ts";
import type { Messages } from "../../messages/index.ts";
import type { Context } from "../context.ts";
import { icon } from "../icons.ts";

/** In the place of a drawing that there is not. */
export function undrawnNote({ words }: Context, { graph }: View) {
  if (!graph?.undrawn) return nothing;
  return html`<p class="undrawn">${words.sentences([words.detail(graph.undrawn), words.graph.stillSolved])}</p>`;
}

export function estimatesNote({ words }: Context, { graph }: View) {
  if (!graph?.estimates) return nothing;
  const faults = describeFaults(words, graph.estimates);
  if (faults.length === 0)
    return html`<p class="estimates good">${icon("tick")}${words.graph.estimates.sound}</p>`;
  const said = faults.map(([verdict, why]) => html`<b>${verdict}</b> ${why} `);
  return html`<p class="estimates bad">${icon("warning")}<span>${said}</span></p>`;
}

function describeFaults(words: Messages, estimates: EstimatesView): [verdict: string, why: string][] {
  const { overestimate, overestimateCount, inconsistency, inconsistencyCount } = estimates;
  const tell = words.graph.estimates;
  const faults: [string, string][] = [];
  if (overestimate) {
    const { node, estimate, trueCost } = overestimate;
    faults.push([
      tell.inadmissible,
      tell.overestimate(node, figure(estimate), figure(trueCost), overestimateCount - 1),
    ]);
  }
  if (inconsistency) {
    const { from, to, fromEstimate, toEstimate, cost } = inconsistency;
    const why = tell.inconsistency(
      from,
      to,
      [fromEstimate, toEstimate, cost].map(figure),
      inconsistencyCount - 1,
    );
    faults.push([overestimate ? tell.inconsistent : tell.admissible, why]);
  }
  return faults;
}
