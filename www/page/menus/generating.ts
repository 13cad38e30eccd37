// The Generate menu. The seed is in the form and in the caption, so that a maze or a graph can be made again.
import { html } from "lit-html";
import { isChinese } from "../../element/messages/index.ts";
import { look } from "../../element/messages/look.ts";
import { trustCaption } from "../gallery/captions.ts";
import { pageMessages } from "../messages/index.ts";
import { whileBusy } from "../notices.ts";
import { isGraphOnShow, mainModel } from "../workbench.ts";
import { header, menu } from "./menu.ts";

const newSeed = () => String(Math.floor(Math.random() * 10_000));

const kindField = (form: HTMLFormElement) => form.elements.namedItem("kind") as HTMLSelectElement;
const makesGraph = (form: HTMLFormElement) => kindField(form).value in pageMessages().generate.graphKinds;

function generate(form: HTMLFormElement): void {
  if (!form.reportValidity()) return;
  const words = pageMessages().generate;
  const values = new FormData(form);
  const names = { ...words.kinds, ...words.graphKinds };
  const kind = values.get("kind") as keyof typeof names;
  const [rows = 0, cols = 0, nodes = 0, seed = 0, loops = 0] = ["rows", "cols", "nodes", "seed", "loops"].map(
    (name) => Number(values.get(name)),
  );
  const [label, isGraph] = [words.caption(names[kind], seed, loops), makesGraph(form)];
  const isThin = values.get("walls") === "thin";
  if (isGraph) {
    mainModel().act((board) => board.generateGraph(kind, nodes, seed, label));
    trustCaption();
    return;
  }
  whileBusy(rows * cols * (isThin ? 4 : 1), () =>
    mainModel().generate([kind, rows, cols, isThin, seed, loops / 100], label, trustCaption),
  );
}

/** The fields of the other kind are disabled, which hides them and leaves them out of the form's data. */
function suitFields(form: HTMLFormElement): void {
  for (const fields of form.querySelectorAll("fieldset"))
    fields.disabled = (fields.name === "graph") !== makesGraph(form);
}

/** The menu opens on another of what is on show. */
function suitScene(): void {
  const form = header.querySelector(".generator") as HTMLFormElement;
  if (makesGraph(form) !== isGraphOnShow()) kindField(form).value = isGraphOnShow() ? "roads" : "backtracker";
  suitFields(form);
}

export function generateMenu() {
  const words = pageMessages().generate;
  const { walls, styles } = isChinese(document.documentElement.lang) ? look.zh : look.en;
  const number = (
    name: "rows" | "cols" | "nodes" | "seed" | "loops",
    value: number,
    least: number,
    most: number,
  ) =>
    html`<label>${words[name]}<input name=${name} type="number" required min=${least} max=${most} value=${value} /></label>`;
  const group = (label: string, kinds: Record<string, string>) =>
    html`<optgroup label=${label}>${Object.entries(kinds).map(([kind, name]) => html`<option value=${kind}>${name}</option>`)}</optgroup>`;
  const formOf = ({ target }: Event) => (target as HTMLButtonElement).form as HTMLFormElement;
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    generate(event.target as HTMLFormElement);
  };
  const roll = (event: Event) => {
    (formOf(event).elements.namedItem("seed") as HTMLInputElement).value = newSeed();
    generate(formOf(event));
  };
  const form = html`<form class="generator" @submit=${onSubmit}>
    <label class="wide">${words.kind}
      <select name="kind" @change=${(event: Event) => suitFields(formOf(event))}>
        ${group(words.mazes, words.kinds)} ${group(words.graphs, words.graphKinds)}
      </select>
    </label>
    <fieldset name="maze">
      <label class="wide">${walls}
        <select name="walls">${Object.entries(styles).map(([style, name]) => html`<option value=${style}>${name}</option>`)}</select>
      </label>
      ${number("rows", 15, 1, 2 ** 24)} ${number("cols", 21, 1, 2 ** 24)} ${number("loops", 0, 0, 100)}
    </fieldset>
    <fieldset name="graph" disabled>${number("nodes", 12, 2, 300)}</fieldset>
    ${number("seed", 1, 0, 2 ** 32 - 1)}
    <button class="text-button primary">${words.submit}</button>
    <button type="button" class="text-button" @click=${roll}>${words.roll}</button>
  </form>`;
  return menu(words.title, form, "", suitScene);
}
