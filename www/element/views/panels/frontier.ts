// The frontier as the queue, stack or priority list that it is, in the order it will be served.
import { html, nothing } from "lit-html";
import type { Way } from "#rust/Way.ts";
import { hasPanel, showsTree } from "../../../model/panels.ts";
import { focusedLane, isSamePlace, type Known, type Outcome, type View } from "../../../model/view.ts";
import { nameWay } from "../../findings.ts";
import { figure } from "../../format.ts";
import type { Context } from "../context.ts";
import { checkbox } from "../fields.ts";
import { rowList, rowsInView } from "./rows.ts";
import { offersTree } from "./tree.ts";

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
  const listsPaths = context.state.setting("frontier-paths") === "true" && frontier !== "path";
  // A whole path needs the room, so it has only the number that orders it.
  const values = listsPaths ? [priority] : VALUES[priority];
  let total = 0;
  let widest = 0;
  const list = rowList<Known & { way?: Way }>(context, {
    name: isBackward ? "backward" : "forward",
    label: title,
    height: Math.max(2, Math.min(outcome.maxFrontier, isBidirectional ? 3 : rowsInView(context.state))),
    isSteady: true,
    fetch(from, count) {
      const fetched = context.state.queries.frontierRows(isBackward, from, count);
      total = fetched.total;
      widest = Math.max(
        0,
        ...fetched.rows.flatMap((row) => values.map((name) => figure(row[name] ?? 0).length)),
      );
      return { total, rows: fetched.rows.map((row, at) => ({ ...row, way: fetched.ways[at] })) };
    },
    show: (row, index) => html`
      <span class="turn">${index + 1}</span>${row.way ? wholePath(context, row.way) : html`<span class="place">${context.words.place(row.cell)}</span>`}
      <span class="news">${row.news ? html`<mark class=${row.news}>${words[row.news]}</mark>` : nothing}</span>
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
    ${isBackward === isBidirectional && hasPanel(context.state, "settings") ? toggles(context, view, frontier !== "path") : nothing}
  </div>`;
}

function wholePath({ words }: Context, way: Way) {
  const text = nameWay(words, way);
  return html`<span class="way" title=${text}><bdi dir="ltr">${text}</bdi></span>`;
}

function toggles({ state, words: { conventions: words }, commands }: Context, view: View, hasPaths: boolean) {
  const listPaths = (isOn: boolean) => commands.prefer("frontier-paths", isOn ? "true" : "");
  return html`<div class="toggles">
    ${hasPaths ? checkbox(words.wholePaths, state.setting("frontier-paths") === "true", listPaths) : nothing}
    ${offersTree(state, view) ? checkbox(words.tree.title, showsTree(state), commands.showTree) : nothing}
  </div>`;
}
