// The page's hold on its widget.

import { INTERNALS } from "../element/internals.ts";
import type { MazeWalkElement } from "../element/types.ts";
import type { Widget } from "../element/widget.ts";
import { toUtf8 } from "../model/utf8.ts";

export type OwnElement = MazeWalkElement & { [INTERNALS]: Widget };

export const mainElement = () => document.querySelector("main > maze-walk") as OwnElement;

export const mainWidget = () => mainElement()[INTERNALS];

export const mainModel = () => mainWidget().model;

export const isGraphOnShow = () => mainModel().view?.graph !== undefined;

/** Replaces the scene in a way that can be undone. */
export function openScene(text: string): void {
  const model = mainModel();
  model.act((board) => {
    board.open(toUtf8(text));
    return true;
  });
  // With no board, as after a fault, there is no history to keep.
  if (!model.board) mainElement().value = text;
}

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
