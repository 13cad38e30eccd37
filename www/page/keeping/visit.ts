// Which scene the page shows on loading, after a link and on Back or Forward, and what it remembers on leaving.
import { toUtf8 } from "../../model/utf8.ts";
import { dropOutdatedCaption, isStock, trustCaption } from "../gallery/captions.ts";
import { decodeScene, encodeScene } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, warn } from "../notices.ts";
import { attempt } from "../storage.ts";
import { mainElement, mainModel } from "../workbench.ts";
import { currentEntryName, latestEntry, readEntry, writeEntry } from "./entries.ts";
import { Keeper } from "./keeper.ts";
import { savedScenes } from "./shelf.ts";

/** The history entry on show. By the time that Back is reported, `history` and `location` describe another. */
let entry = { name: currentEntryName(), link: location.hash.slice(1) };
/** The scene last encoded or decoded, since a large one is slow to encode again. */
let known: { text: string; word: string } | undefined;
/** The board that the draft was drawn on, and how often its maze had been replaced by then. */
let drawnOn: { board?: unknown; replacements?: number } = {};
let retractLinkWarning: (() => void) | undefined;

const keeper = new Keeper((text, word) => {
  known = { text, word };
  writeEntry(entry.name, { scene: word }, true);
});

function endDraftIfReplaced(): void {
  const board = mainModel().board;
  const replacements = board?.replacements();
  if (board !== drawnOn.board || replacements !== drawnOn.replacements) keeper.endDraft();
  drawnOn = { board, replacements };
}

function restore(): void {
  const own = entry.link ? undefined : readEntry(entry.name);
  const { scene = savedScenes()[0]?.word, progress } = own ?? latestEntry() ?? {};
  if (scene === undefined) return;
  try {
    const text = decodeScene(scene);
    mainModel().load({ text });
    known = { text, word: scene };
    if (!isStock(text)) keeper.adopt(scene);
    if (progress && !entry.link) mainModel().restoreProgress(progress);
  } catch {
    if (mainModel().board) warn(pageMessages().corruptSave);
  }
}

/** Opens the entry's scene over the one on the board, which undo brings back. */
function arrive(): void {
  retractLinkWarning?.();
  const saved = readEntry(entry.name);
  const word = entry.link || saved?.scene;
  if (!word) return;
  try {
    const text = decodeScene(word);
    const model = mainModel();
    model.revise((board) => board.open(toUtf8(text)));
    model.restoreProgress({ answer: "", ...(saved?.scene === word && saved.progress) });
    known = { text: model.text, word };
    endDraftIfReplaced();
    trustCaption();
  } catch (error) {
    retractLinkWarning = warn(explain(error));
  }
}

function leave(): void {
  keeper.flush();
  const model = mainModel();
  const { text, board } = model;
  if (!board) return;
  const scene = known?.text === text ? known.word : attempt(() => encodeScene(text));
  if (scene) writeEntry(entry.name, { scene, progress: model.saveProgress() }, !entry.link);
}

function keepEdit(): void {
  retractLinkWarning?.();
  // The address no longer says what is on the board, and a reload must not go back to it.
  if (entry.link) history.replaceState(history.state, "", location.href.replace(/#.*/s, ""));
  entry.link = "";
  dropOutdatedCaption();
  endDraftIfReplaced();
  const { text } = mainModel();
  keeper.save({ text, isStock: isStock(text) });
}

/** A visit is fresh if it brings no link and finds no earlier work. */
export function beginVisit(): { isFresh: boolean } {
  const isFresh = !entry.link && !latestEntry() && savedScenes().length === 0;
  restore();
  trustCaption();
  if (entry.link) arrive();

  mainElement().addEventListener("change", keepEdit);
  addEventListener("popstate", () => {
    leave();
    entry = { name: currentEntryName(), link: location.hash.slice(1) };
    arrive();
  });
  addEventListener("beforeunload", (event) => {
    leave();
    if (keeper.isAtRisk) event.preventDefault();
  });
  // A phone may discard a hidden tab with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  return { isFresh };
}
