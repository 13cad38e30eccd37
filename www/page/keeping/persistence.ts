// Which scene the page opens on, and keeping each edit for the next visit.
import { toUtf8 } from "../../model/utf8.ts";
import { decodeScene, encoding } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, warn } from "../notices.ts";
import { saveFile } from "../sharing/share.ts";
import { mainElement, mainModel } from "../workbench.ts";
import { lastScene, saveScene } from "./shelf.ts";

export function restoreScene(): void {
  try {
    const text = lastScene();
    if (text !== undefined) mainModel().load({ text });
  } catch {
    if (mainModel().board) warn(pageMessages().corruptSave);
  }
}

/** A link opens over the restored scene, which undo brings back. */
export function followLink(): void {
  if (!location.hash) return;
  try {
    const text = decodeScene(location.hash.slice(1));
    mainModel().revise((board) => board.open(toUtf8(text)));
  } catch (error) {
    warn(explain(error));
  }
}

export function keepEdits(): void {
  /** The save under way. A small scene is done in one slice. */
  let saving: ReturnType<typeof encoding> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAtRisk = false;

  function finish(isSaved: boolean): void {
    const words = pageMessages();
    if (!isSaved && !isAtRisk) warn(words.notSaved, [words.share.save, saveFile]);
    [saving, isAtRisk] = [undefined, !isSaved];
  }

  function saveSlice(): void {
    clearTimeout(timer);
    try {
      const slice = saving?.next();
      if (slice?.done) finish(saveScene(slice.value));
      else if (slice) timer = setTimeout(saveSlice);
    } catch {
      finish(false);
    }
  }

  function saveNow(): void {
    while (saving) saveSlice();
  }

  mainElement().addEventListener("change", () => {
    // The address no longer says what is on the board, and a reload must not go back to it.
    if (location.hash) history.replaceState(null, "", location.href.replace(/#.*/s, ""));
    saving = encoding(mainModel().text);
    saveSlice();
  });
  addEventListener("beforeunload", (event) => {
    saveNow();
    if (isAtRisk) event.preventDefault();
  });
  document.addEventListener("visibilitychange", saveNow);
}
