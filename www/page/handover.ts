// Getting things out of the page: the clipboard and downloads.
import { html } from "lit-html";
import { pageMessages } from "./messages/index.ts";
import { mention, openDialog } from "./notices.ts";

/** Returns whether the clipboard took it. */
export async function tryToCopy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Where the clipboard is refused, the text is shown ready to be copied by hand. */
export async function copy(text: string): Promise<void> {
  const words = pageMessages();
  if (await tryToCopy(text)) return mention(words.copied);
  const dialog = openDialog(words.copyByHand, "narrow");
  dialog.update(
    html`<textarea rows="8" readonly autofocus aria-label=${words.copyByHand} .value=${text}></textarea>`,
  );
  dialog.element.querySelector("textarea")?.select();
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
