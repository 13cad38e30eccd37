// The page's hold on its widget, and on others made to work out of sight.

import type { BoardHandle } from "#wasm";
import type * as api from "../api/index.ts";
import { toUtf8 } from "../element/format.ts";
import { INTERNALS } from "../element/internals.ts";
import type { MazeWalkElement } from "../element/types.ts";
import type { Widget } from "../element/widget.ts";

export type OwnElement = MazeWalkElement & { [INTERNALS]: Widget };

/** From mazewalk.js. Importing it would put a second copy of the wasm in this script. */
export const library = (window as unknown as { mazewalk: typeof api }).mazewalk;

export const mainElement = () => document.querySelector("main > maze-walk") as OwnElement;

export const mainWidget = () => mainElement()[INTERNALS];

/** Replaces the scene in a way that can be undone. */
export function openScene(text: string): void {
  const widget = mainWidget();
  widget.act((board) => {
    board.open(toUtf8(text));
    return true;
  });
  // With no board, as after a fault, there is no history to keep.
  if (!widget.session) mainElement().value = text;
}

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Lends `use` a solved copy of a scene, changed by `prepare`, that is in no document. */
export async function withCopy<T>(
  text: string,
  prepare: (board: BoardHandle) => void,
  use: (board: BoardHandle, copy: OwnElement) => T | Promise<T>,
): Promise<T> {
  const copy = document.createElement("maze-walk") as OwnElement;
  const widget = copy[INTERNALS];
  widget.overrides.set("theme", "light").set("lang", document.documentElement.lang);
  try {
    widget.load({ text, attributes: new Map() });
    widget.apply((board) => void prepare(board));
    while (widget.view?.isSearching) await nextTask();
    if (!widget.session) throw widget.problem;
    return await use(widget.session.board, copy);
  } finally {
    widget.close();
  }
}
