// The frontier as the queue, stack or priority list that it is, in the order it will be served.
import { html, nothing } from "lit-html";
import { focusedLane, isSamePlace, type Known, type Outcome, type View } from "../../model/view.ts";
import { figure } from "../format.ts";
import type { Context } from "./context.ts";
import { rowList, rowsInView } from "./rows.ts";

/** The columns, by the number that a search goes by. */
const VALUES = { g: ["g"], h: ["g", "h"], f: ["g", "h", "f"] } as const;

export function frontierPanel(context: Context, view: View) {
  const { outcome } = focusedLane(view);
  if (!outcome) return nothing;
  return (outcome.method.isBidirectional ? [false, true] : [false]).map((isBackward) =>
    side(context, view, outcome, isBackward),
  );
}

function side(context: Context, view: View, outcome: Outcome, isBackward: boolean) {
  const words = context.words.frontier;
  const { frontier, priority, countsMoves, isBidirectional } = outcome.method;
  const end = isBidirectional ? ` · ${isBackward ? words.fromGoal : words.fromStart}` : "";
  const title = `${words.titles[frontier]}${end}`;
  const values = VALUES[priority];
  let total = 0;
  let widest = 0;
  const list = rowList<Known>(context, {
    name: isBackward ? "backward" : "forward",
    label: title,
    height: Math.max(2, Math.min(outcome.maxFrontier, isBidirectional ? 3 : rowsInView(context.state))),
    isSteady: true,
    fetch(from, count) {
      const fetched = context.state.frontierRows(isBackward, from, count);
      total = fetched.total;
      widest = Math.max(
        0,
        ...fetched.rows.flatMap((row) => values.map((name) => figure(row[name] ?? 0).length)),
      );
      return fetched;
    },
    show: (row, index) => html`
      <span class="turn">${index + 1}</span><span class="place">${context.words.place(row.cell)}</span>
      <span class="news">${row.news ? html`<mark>${words[row.news]}</mark>` : nothing}</span>
      ${values.map((name) => html`<span class="value"><span class="unseen">${name} </span>${figure(row[name] ?? 0)}</span>`)}`,
    isSelected: (row) => isSamePlace(row.cell, view.inspected),
    isLit: (row) => isSamePlace(row.cell, view.hovered),
    point: (row) => context.commands.hover(row?.cell),
    choose: (row) => context.commands.inspect(isSamePlace(row.cell, view.inspected) ? undefined : row.cell),
  });
  return html`<div class="panel frontier" .style=${`--digits: ${widest}`}>
    <div class="heading">
      <b>${title}</b><span class="tally">${total > 0 ? `(${figure(total)})` : words.empty}</span>
      ${values.map((name) => html`<span class="value" aria-hidden="true">${countsMoves ? words.distance : name}</span>`)}
    </div>
    ${list} ${total === 0 && view.now?.isLast ? html`<p class="hint">${words.hint}</p>` : nothing}
  </div>`;
}
