// The head of the frontier in little room: under the board on a phone, and in a lecture.
import { html, nothing } from "lit-html";
import { isAsking } from "../../../model/lecture.ts";
import { focusedLane, type Known, type Method, type View } from "../../../model/view.ts";
import { nameWay } from "../../findings.ts";
import { figure } from "../../format.ts";
import type { Context } from "../context.ts";

/** More than are ever in view. */
const MOST_SHOWN = 30;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** What a priority queue goes by, as a heading and for each entry. */
const PRIORITIES = {
  g: ["g", ({ g }: Known) => figure(g)],
  h: ["h", ({ h = 0 }: Known) => figure(h)],
  f: ["g+h=f", ({ g, h = 0, f = 0 }: Known) => `${figure(g)}+${figure(h)}=${figure(f)}`],
} as const satisfies Record<Method["priority"], unknown>;

export function frontierLine({ state, words }: Context, view: View) {
  const method = focusedLane(view).outcome?.method;
  if (!method) return html`<div class="frontier-line"></div>`;
  const { total, rows, ways } = state.queries.frontierRows(view.now?.isBackward ?? false, 0, MOST_SHOWN);
  const entries = rows.map((row, at) => ({
    ...row,
    name: ways[at] ? nameWay(words, ways[at]) : words.place(row.cell),
  }));
  // The order of service is the answer to the lecturer's question. A path has no such order.
  const isUnordered = isAsking(state) && method.frontier !== "path";
  if (isUnordered) entries.sort((one, other) => byName(one.name, other.name));
  const [heading, value] = method.frontier === "priority-queue" ? PRIORITIES[method.priority] : [];
  const facts = [`(${figure(total)})`, heading, isUnordered ? words.lecture.unordered : undefined];
  const show = (entry: (typeof entries)[number]) =>
    html`<li class=${entry.news ?? ""}>${entry.name}${value ? html` <small>${value(entry)}</small>` : nothing}</li> `;
  return html`<div class="frontier-line ${value ? "has-values" : ""}" aria-hidden=${!state.inputs.isPresenting}>
    <p><b>${words.frontier.titles[method.frontier]}</b> <span>${facts.filter(Boolean).join(" ")}</span></p>
    ${total > 0 ? html`<ol>${entries.map(show)}</ol>` : html`<ol><li>${words.frontier.empty}</li></ol>`}
  </div>`;
}
