// A graph's scene as text to rewrite. Text that cannot be read stays in the box, under the reason.
import { html, nothing } from "lit-html";
import { describeError } from "../../narration.ts";
import type { Context } from "../context.ts";
import { iconButton, textButton } from "../controls.ts";

export function textEditor({ state, words, commands }: Context) {
  const { text } = words.graph;
  if (!state.view?.graph || !state.canEdit) return nothing;
  const partsOf = ({ currentTarget }: Event) => {
    const dialog = (currentTarget as Element).closest("dialog") as HTMLDialogElement;
    return { dialog, box: dialog.querySelector("textarea") as HTMLTextAreaElement };
  };
  const apply = (event: Event) => {
    const { dialog, box } = partsOf(event);
    commands.rewriteGraph(box.value);
    if (!state.refusal) return dialog.close();
    selectLine(box, state.refusal.line);
  };
  const onKey = (event: KeyboardEvent) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && apply(event);
  const clear = () => {
    commands.clearGraph();
    commands.hideText();
  };
  return html`<dialog class="graph-text" aria-label=${text.title} @keydown=${onKey}>
    <div class="heading"><b>${text.title}</b>${iconButton("close", words.controls.close, commands.hideText)}</div>
    <textarea rows="14" wrap="off" aria-label=${text.title} spellcheck="false" autocapitalize="off" autocorrect="off"></textarea>
    <p class=${state.refusal ? "refusal" : "tally"} role="status">${state.refusal ? describeError(words, state.refusal) : text.hint}</p>
    <div class="cluster">
      <button type="button" class="text-button primary" @click=${apply}>${text.apply}</button>
      ${textButton(text.clear, clear)}
    </div>
  </dialog>`;
}

export function showText(root: ShadowRoot, text: string): void {
  const dialog = root.querySelector<HTMLDialogElement>(".graph-text");
  const box = dialog?.querySelector("textarea");
  if (!dialog || !box) return;
  box.value = text;
  dialog.showModal();
  box.setSelectionRange(0, 0);
  box.focus();
}

export const hideText = (root: ShadowRoot) => root.querySelector<HTMLDialogElement>(".graph-text")?.close();

/** `number` counts from 1, as an error does. */
function selectLine(box: HTMLTextAreaElement, number = 1): void {
  const lines = box.value.split("\n", number);
  const end = lines.join("\n").length;
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.focus();
}
