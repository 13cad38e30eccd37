// Modal dialogs, one at a time.
import { html, render } from "lit-html";
import { iconButton } from "../element/views/controls.ts";
import { pageMessages } from "./messages/index.ts";

/** A text area with more than this in it stalls the page. */
export const MOST_CHARACTERS_SHOWN = 100_000;

export interface Dialog {
  element: HTMLDialogElement;
  update(content: unknown): void;
}

export function openDialog(title: string, className: string): Dialog {
  for (const other of document.querySelectorAll("dialog")) other.close();
  const element = document.body.appendChild(document.createElement("dialog"));
  Object.assign(element, { className, ariaLabel: title, onclose: () => element.remove() });
  const close = iconButton("close", pageMessages().close, () => element.close());
  const update = (content: unknown) => {
    render(html`<div class="heading"><h2>${title}</h2>${close}</div>${content}`, element);
    if (element.isConnected && !element.open) element.showModal();
  };
  return { element, update };
}
