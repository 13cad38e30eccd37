// Which scene the page opens on, and keeping each edit for the next visit.
import { decodeScene } from "./link.ts";
import { pageMessages } from "./messages/index.ts";
import { explain, warn } from "./notices.ts";
import { saveFile } from "./share.ts";
import { lastScene, saveScene } from "./storage.ts";
import { mainElement, mainWidget } from "./workbench.ts";

/** A scene longer than this takes a few frames to compress, so that waits for a pause in the editing. */
const LONG_SCENE = 100_000;
const PAUSE_MS = 600;

export function restoreScene(): void {
  try {
    const text = lastScene();
    if (text !== undefined) mainWidget().load({ text, attributes: new Map() });
  } catch {
    if (mainWidget().session) warn(pageMessages().corruptSave);
  }
}

/** A link opens over the restored scene, which undo brings back. */
export function followLink(): void {
  if (!location.hash) return;
  try {
    const text = decodeScene(location.hash.slice(1));
    mainWidget().apply((board) => board.open(text));
    mainWidget().text = text;
  } catch (error) {
    warn(explain(error));
  }
}

export function keepEdits(): void {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let isAtRisk = false;

  function save(): void {
    clearTimeout(waiting);
    waiting = undefined;
    const wasAtRisk = isAtRisk;
    isAtRisk = !saveScene(mainWidget().text);
    const words = pageMessages();
    if (isAtRisk && !wasAtRisk) warn(words.notSaved, [words.share.save, saveFile]);
  }

  mainElement().addEventListener("change", () => {
    // The address no longer says what is on the board, and a reload must not go back to it.
    if (location.hash) history.replaceState(null, "", location.href.replace(/#.*/s, ""));
    clearTimeout(waiting);
    if (mainWidget().text.length < LONG_SCENE) save();
    else waiting = setTimeout(save, PAUSE_MS);
  });
  addEventListener("beforeunload", (event) => {
    if (waiting) save();
    if (isAtRisk) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => waiting && save());
}
