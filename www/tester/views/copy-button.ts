import { html } from "lit-html";
import { tryToCopy } from "../../element/clipboard.ts";
import { icon } from "../../element/views/icons.ts";
import type { Context } from "./context.ts";

const BRIEF_MS = 2500;

/** The button last pressed, while it shows how that went. */
let latest: { label: string; isCopied: boolean } | undefined;

export function copyButton({ words, redraw }: Context, label: string, text: () => string) {
  async function copy() {
    const press = { label, isCopied: await tryToCopy(text()) };
    latest = press;
    redraw();
    setTimeout(() => {
      if (latest === press) latest = undefined;
      redraw();
    }, BRIEF_MS);
  }
  const isCopied = latest?.label === label ? latest.isCopied : undefined;
  const face =
    isCopied === undefined
      ? [icon("copy"), label]
      : isCopied
        ? [icon("tick"), words.copied]
        : [icon("warning"), words.notCopied];
  return html`<button type="button" class="text-button" aria-live="polite" @click=${copy}>${face}</button>`;
}
