// The ways into the Open dialog.
import { MOST_CHARACTERS_SHOWN } from "../dialog.ts";
import { Importer } from "./importer.ts";

let importer: Importer | undefined;

export function showImport(input?: string | File): void {
  if (!importer?.isOpen) importer = new Importer();
  if (input) importer.take(input);
}

/** A maze pasted or dropped anywhere on the page opens the dialog. A field keeps the text meant for it. */
export function listenForImports(): void {
  function receive(event: Event, data: DataTransfer | null): void {
    // A spreadsheet copies its cells as both text and a picture. A file manager adds the file's name as text.
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const input = file && !text?.includes("\t") ? file : text;
    const isTyping = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches("textarea, input:not([type=range])"));
    const overfillsDialog = importer?.isOpen && (text?.length ?? 0) > MOST_CHARACTERS_SHOWN;
    if (!input || (isTyping && typeof input === "string" && !overfillsDialog)) return;
    event.preventDefault();
    showImport(input);
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
