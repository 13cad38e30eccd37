// Getting things out of the page: the clipboard and downloads.

import { html } from "lit-html";
import { tryToCopy } from "../../element/clipboard.ts";
import { openDialog } from "../dialog.ts";
import { pageMessages } from "../messages/index.ts";
import { mention } from "../notices.ts";
import { isGraphOnShow } from "../workbench.ts";
import { downloadAs } from "./download.ts";

export async function copy(text: string): Promise<void> {
  if (await tryToCopy(text)) mention(pageMessages().copied);
  else showForCopying(text);
}

/** Where the clipboard is refused, the text is shown ready to be copied by hand. */
export function showForCopying(text: string): void {
  const words = pageMessages();
  const dialog = openDialog(words.copyByHand, "narrow");
  dialog.update(
    html`<textarea rows="8" readonly autofocus aria-label=${words.copyByHand} .value=${text}></textarea>`,
  );
  dialog.element.querySelector("textarea")?.select();
}

export function download(extension: string, content: BlobPart, type: string): void {
  downloadAs(`${isGraphOnShow() ? "graph" : "maze"}.${extension}`, content, type);
}
