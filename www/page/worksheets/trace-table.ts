// A search as the table that a student fills in by hand. It holds only cells and numbers, never an author's text.
import { figure, place } from "../../element/format.ts";
import type { TableRow } from "../../model/view.ts";
import { pageMessages } from "../messages/index.ts";

/** The headings, then a line for each step. A search with no estimate leaves h and f empty. */
export function traceTable(rows: TableRow[]): string[][] {
  const { step, taken, frontier } = pageMessages().worksheet.columns;
  const number = (value?: number) => (value === undefined ? "" : figure(value).replaceAll(",", ""));
  const line = (row: TableRow) => [
    String(row.step),
    place(row.taken?.cell),
    row.frontier.map(place).join(" "),
    ...[row.taken?.g, row.taken?.h, row.taken?.f].map(number),
  ];
  return [[step, taken, frontier, "g", "h", "f"], ...rows.map(line)];
}

export function toMarkdown([headings = [], ...lines]: string[][]): string {
  return [headings, headings.map(() => "---"), ...lines].map((line) => `| ${line.join(" | ")} |\n`).join("");
}

export function toCsv(lines: string[][]): string {
  return lines
    .map((line) => `${line.map((text) => (text.includes(",") ? `"${text}"` : text)).join(",")}\r\n`)
    .join("");
}
