// Pseudocode for the search on show, with the lines that the last step ran marked.
import { html, nothing } from "lit-html";
import { type CodeLine, focusedLane, type View } from "../../../model/view.ts";
import { describeStatement } from "../../findings.ts";
import type { Context } from "../context.ts";

export function codePanel({ state, words }: Context, view: View): unknown {
  const method = focusedLane(view).outcome?.method;
  if (!method) return nothing;
  const show = (line: CodeLine) =>
    html`<li .style=${`--depth: ${line.depth}`} aria-current=${line.justRan ? "step" : nothing}>${describeStatement(words, view, method, line)}</li>`;
  return html`<div class="panel code">
    <div class="heading"><b>${words.code.title}</b><span class="tally">${words.algorithms[method.algorithm]}</span></div>
    <ol>${state.queries.code().map(show)}</ol>
  </div>`;
}
