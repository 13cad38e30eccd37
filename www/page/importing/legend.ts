// Each symbol of a maze, what it was taken for, and a control to change that.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { LegendEntry } from "#rust/LegendEntry.ts";
import type { Tile } from "#rust/Tile.ts";
import { textButton } from "../../element/views/controls.ts";
import { type Correcting, toggle } from "./controls.ts";
import { importWords } from "./words.ts";

/** A landscape of costs can have thousands of symbols. Past this many, only the next undecided ones are shown. */
const MOST_ROWS = 16;
const MOST_NAMED = 5;
const LONGEST_SYMBOL = 12;
const FLOOR = 1;
const MAX_COST = 65535;
const MEANINGS = ["wall", "floor", "cost", "start", "goal"] as const;

type Meaning = (typeof MEANINGS)[number];

const isUndecided = ({ tile }: LegendEntry) => !tile;
const isNumber = ({ symbol }: LegendEntry) => /^-?\d+(\.0*)?$/.test(symbol);

function meaningOf({ tile }: LegendEntry): Meaning | "undecided" {
  if (typeof tile !== "number") return tile ?? "undecided";
  return tile === FLOOR ? "floor" : "cost";
}

function nameOf({ symbol }: LegendEntry): string {
  if (!symbol.trim()) return importWords().legend.blank;
  return symbol.length > LONGEST_SYMBOL ? `${symbol.slice(0, LONGEST_SYMBOL)}…` : symbol;
}

const toCost = (value: number, least: number) => Math.max(least, Math.min(MAX_COST, Math.round(value) || 0));

/** The whole legend as tiles, with each entry's changed by `change`. */
function retile(legend: LegendEntry[], change: (entry: LegendEntry) => LegendEntry["tile"]) {
  const pairs = legend.map((entry) => [entry.symbol, change(entry)] as const);
  return Object.fromEntries(pairs.filter((pair): pair is [string, Tile] => Boolean(pair[1])));
}

function row(entry: LegendEntry, { preview, correct }: Correcting) {
  const words = importWords().legend;
  const [name, meaning] = [nameOf(entry), meaningOf(entry)];
  const assign = (tile: Tile) => {
    const isReplaced = (other: LegendEntry) => tile === "start" && other.tile === "start";
    correct({
      tiles: retile(preview.legend, (other) =>
        other === entry ? tile : isReplaced(other) ? FLOOR : other.tile,
      ),
      ...(tile === "start" && { start: undefined }),
      ...(tile === "goal" && { goals: undefined }),
    });
  };
  const choose = ({ target }: Event) => {
    const chosen = (target as HTMLSelectElement).value as Meaning;
    assign(chosen === "floor" ? FLOOR : chosen === "cost" ? toCost(Number(entry.symbol), 2) : chosen);
  };
  const typeCost = ({ target }: Event) => assign(toCost((target as HTMLInputElement).valueAsNumber, FLOOR));
  const option = (value: Meaning | "undecided") =>
    html`<option value=${value} .selected=${live(value === meaning)}
      ?disabled=${value === "undecided" || (value === "start" && entry.count > 1)}>${words.meanings[value]}</option>`;
  return html`<li>
    <code class="tile ${meaning} ${name === entry.symbol ? "" : "worded"}">${name}</code>
    <span class="count">${words.count(entry.count)}</span>
    <select aria-label=${words.meaningOf(name)} aria-invalid=${isUndecided(entry)} @change=${choose}>
      ${isUndecided(entry) ? option("undecided") : nothing}${MEANINGS.map(option)}
    </select>
    ${
      meaning === "cost"
        ? html`<input type="number" min="1" max=${MAX_COST} aria-label=${words.costOf(name)}
            .value=${live(String(entry.tile))} @change=${typeCost} />`
        : nothing
    }
  </li>`;
}

/** Corrections to many symbols at once. */
function shortcuts({ preview: { legend, scene }, corrections, correct }: Correcting) {
  const words = importWords().legend;
  const swapped = ({ tile }: LegendEntry) => (tile === "wall" ? FLOOR : tile === FLOOR ? "wall" : tile);
  const swap = () =>
    correct(legend.length > 0 ? { tiles: retile(legend, swapped) } : { isInverted: !corrections.isInverted });
  const meanings = Object.entries(words.numbers).filter(
    ([meaning]) =>
      legend.filter(isNumber).length > 1 && (meaning === "costs" || !scene || corrections.numbers),
  );
  const readAs = ([meaning, label]: [string, string]) => {
    const isOn = corrections.numbers === meaning && !corrections.tiles;
    return toggle(label, isOn, () => correct({ numbers: isOn ? undefined : meaning, tiles: undefined }));
  };
  return html`<div class="chips">${scene ? textButton(words.swap, swap) : nothing}${meanings.map(readAs)}</div>`;
}

export function legendSection(state: Correcting) {
  const words = importWords().legend;
  const { legend, scene } = state.preview;
  if (legend.length === 0) return scene ? shortcuts(state) : nothing;
  const shown = [
    ...legend.slice(0, MOST_ROWS),
    ...legend.slice(MOST_ROWS).filter(isUndecided).slice(0, MOST_ROWS),
  ];
  return html`<section class="symbols" aria-label=${words.title}>
    <h3>${words.title}</h3>
    <ul>${repeat(
      shown,
      ({ symbol }) => symbol,
      (entry) => row(entry, state),
    )}</ul>
    ${shown.length < legend.length ? html`<p class="hint">${words.more(legend.length - shown.length)}</p>` : nothing}
    ${shortcuts(state)}
  </section>`;
}

/** What to ask about the symbols that have no meaning yet, if there are any. */
export function legendQuestion(legend: LegendEntry[]): string | undefined {
  const names = legend.filter(isUndecided).map((entry) => `“${nameOf(entry)}”`);
  if (names.length === 0) return undefined;
  return importWords().legend.ask(names.slice(0, MOST_NAMED), names.length > MOST_NAMED);
}
