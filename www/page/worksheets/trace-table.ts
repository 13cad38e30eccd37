// A search as the table that a student fills in by hand.
import type { TableEntry } from "#rust/TableEntry.ts";
import type { Model } from "../../model/model.ts";
import type { Method } from "../../model/view.ts";
import type { WorksheetWords } from "./words.ts";

export const MOST_ROWS = 1000;
/** A longer path is shown by its end. */
const LONGEST_PATH = 24;

export type Column = keyof WorksheetWords["columns"];
export type EntryStyle = keyof WorksheetWords["entryStyles"];

/** What the teacher wants of a table. */
export interface Design {
  columns: Column[];
  entries: EntryStyle;
}

export interface Table {
  columns: Column[];
  /** Here and in each line, the step comes before the columns. */
  headings: string[];
  /** From step 0. */
  lines: string[][];
}

/** The columns that this search has something to put in. */
export function columnsOf({ frontier, priority }: Method): Column[] {
  const numbers = ({ g: ["g"], h: ["g", "h"], f: ["g", "h", "f"] } as const)[priority];
  const lists = frontier === "path" ? (["frontier"] as const) : (["added", "frontier", "explored"] as const);
  return ["taken", "parent", ...numbers, ...lists];
}

export function entryStylesOf({ frontier }: Method): EntryStyle[] {
  if (frontier === "path") return ["names"];
  return frontier === "priority-queue" ? ["ranked", "names", "paths"] : ["names", "paths"];
}

/** The number written beside each entry of the frontier, if any. */
export const valueShown = ({ frontier, priority }: Method, entries: EntryStyle) =>
  frontier === "priority-queue" && entries !== "names" ? priority : undefined;

export function columnTitle(words: WorksheetWords, { frontier }: Method, column: Column): string {
  return { ...words.columns, ...(frontier === "path" && words.backtrackingColumns) }[column];
}

export function traceTable(
  model: Model,
  method: Method,
  design: Design,
  rows: number,
  words: WorksheetWords,
): Table {
  const isGraph = model.view?.graph !== undefined;
  const value = valueShown(method, design.entries);
  // A graph's costs are exact decimals, and a maze's may hold √2.
  const decimal = new Intl.NumberFormat("en", { maximumFractionDigits: isGraph ? 6 : 2, useGrouping: false });
  const number = (amount?: number) => (amount === undefined ? "" : decimal.format(amount));
  const name = (entry?: TableEntry) => (entry ? model.queries.nameOf(entry.known.cell) : "");
  const path = (entry: TableEntry) => {
    const before = entry.ancestors.map((place, at) =>
      at < LONGEST_PATH ? model.queries.nameOf(place) : "…",
    );
    return [...before.reverse(), name(entry)].join("–");
  };
  const written = (entry: TableEntry) =>
    `${design.entries === "paths" ? path(entry) : name(entry)}${value ? `[${number(entry.known[value])}]` : ""}`;
  const separator = isGraph || design.entries !== "names" ? ", " : " ";

  const explored = new Set<string>();
  const table = model.queries.table(rows, design.entries === "paths" ? LONGEST_PATH + 1 : 1);
  const lines = table.map(({ step, taken, added, frontier, unlisted }) => {
    if (taken) explored.add(name(taken));
    const parent = taken?.ancestors[0];
    const cells: Record<Column, () => string> = {
      taken: () => name(taken),
      parent: () => (parent === undefined ? "" : model.queries.nameOf(parent)),
      g: () => number(taken?.known.g),
      h: () => number(taken?.known.h),
      f: () => number(taken?.known.f),
      added: () => added.map(written).join(separator),
      frontier: () =>
        [...frontier.map(written), ...(unlisted ? [words.unlisted(unlisted)] : [])].join(separator),
      explored: () => [...explored].join(separator),
    };
    return [String(step), ...design.columns.map((column) => cells[column]())];
  });
  const titles = design.columns.map((column) => columnTitle(words, method, column));
  return { columns: design.columns, headings: [words.step, ...titles], lines };
}

/** A node's name may hold anything, and must not become markup. */
export function toMarkdown({ headings, lines }: Table): string {
  const cell = (text: string) => text.replace(/[\\|*_`<&~$]|\](?=[([])/g, "\\$&").replace(/[\r\n]/g, " ");
  return [headings, headings.map(() => "---"), ...lines]
    .map((line) => `| ${line.map(cell).join(" | ")} |\n`)
    .join("");
}

/** Nor may it become a spreadsheet's formula. */
export function toCsv({ headings, lines }: Table): string {
  const field = (text: string) => {
    const inert = text.replace(/^[=+\-@\t\r]/, "'$&");
    return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  return [headings, ...lines].map((line) => `${line.map(field).join(",")}\r\n`).join("");
}
