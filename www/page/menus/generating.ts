// The Generate menu. The seed is in the form and in the caption, so that a maze can be made again.
import { html } from "lit-html";
import { trustCaption } from "../gallery/captions.ts";
import { pageMessages } from "../messages/index.ts";
import { whileBusy } from "../notices.ts";
import { mainModel } from "../workbench.ts";

const newSeed = () => String(Math.floor(Math.random() * 10_000));

function generate(form: HTMLFormElement): void {
  if (!form.reportValidity()) return;
  const words = pageMessages().generate;
  const values = new FormData(form);
  const kind = values.get("kind") as keyof typeof words.kinds;
  const [rows = 0, cols = 0, seed = 0, loops = 0] = ["rows", "cols", "seed", "loops"].map((name) =>
    Number(values.get(name)),
  );
  const label = words.caption(words.kinds[kind], seed, loops);
  whileBusy(rows * cols, () => {
    mainModel().act((board) => board.generate(kind, rows, cols, seed, loops / 100, label));
    trustCaption();
  });
}

export function generatorForm() {
  const words = pageMessages().generate;
  const number = (name: "rows" | "cols" | "seed" | "loops", value: number, least: number, most: number) =>
    html`<label>${words[name]}<input name=${name} type="number" required min=${least} max=${most} value=${value} /></label>`;
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    generate(event.target as HTMLFormElement);
  };
  const roll = ({ target }: Event) => {
    const form = (target as HTMLButtonElement).form as HTMLFormElement;
    (form.elements.namedItem("seed") as HTMLInputElement).value = newSeed();
    generate(form);
  };
  return html`<form class="generator" @submit=${onSubmit}>
    <label class="wide">${words.kind}
      <select name="kind">${Object.entries(words.kinds).map(([kind, name]) => html`<option value=${kind}>${name}</option>`)}</select>
    </label>
    ${number("rows", 21, 1, 2 ** 24)} ${number("cols", 31, 1, 2 ** 24)}
    ${number("loops", 0, 0, 100)} ${number("seed", 1, 0, 2 ** 32 - 1)}
    <button class="text-button primary">${words.submit}</button>
    <button type="button" class="text-button" @click=${roll}>${words.roll}</button>
  </form>`;
}
