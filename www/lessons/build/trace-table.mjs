// A `trace` fence: what a faulty search does, as a table.
import { escapeHtml } from "./html.mjs";
import { MISTAKES } from "./mistakes.mjs";

/** @type {(visit: import("./mistakes.mjs").Visit) => string} */
const place = ({ row, col, f }) =>
  `<span class="place">(${row},${col})${f === undefined ? "" : ` <small>f = ${f}</small>`}</span>`;

/**
 * @param {Record<string, string>} keys The fence's `mistake` and `label`.
 * @param {string[]} grid
 * @param {import("./words.mjs").Words} words
 */
export function traceTable({ mistake = "", label = "" }, grid, { trace: words }) {
  const search = MISTAKES[mistake];
  if (!search)
    throw new Error(`Unknown mistake "${mistake}". Use one of: ${Object.keys(MISTAKES).join(", ")}.`);
  const { steps, paths, cost, repeatsStep } = search(grid);
  const showsRefused = mistake === "shared-marks";
  const titles = [words.step, words.taken, ...(showsRefused ? [words.refused] : []), words.waiting];
  const rows = steps.map(({ taken, refused, waiting }, at) => {
    const lists = [[taken], ...(showsRefused ? [refused] : [])].map((cells) => cells.map(place).join(" "));
    const cells = [...lists, waiting.map(place).join(" ") || words.empty].map((cell) => `<td>${cell}</td>`);
    return `<tr><th scope="row">${at + 1}</th>${cells.join("")}</tr>`;
  });
  const routes = paths.map((path) => path.map(place).join(" → ")).join("; ");
  const outcome = repeatsStep
    ? words.repeats(repeatsStep)
    : words.returns(routes) + (cost ? words.cost(cost) : "");
  return `<figure class="trace">
<table>
<thead><tr>${titles.map((title) => `<th scope="col">${title}</th>`).join("")}</tr></thead>
<tbody>${rows.join("\n")}</tbody>
<tfoot><tr><td colspan="${titles.length}">${outcome}</td></tr></tfoot>
</table>
<figcaption>${escapeHtml(label)}</figcaption>
</figure>\n`;
}
