// The maze that a program failed, with its path beside a right one.
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { TestFailure } from "#rust/TestFailure.ts";
import { INTERNALS } from "../../element/internals.ts";
import type { OwnElement } from "../../page/workbench.ts";
import { cell } from "../../teach/testing/format.ts";

function elementFor({ scene, reply }: TestFailure, rightSearch: string): HTMLElement {
  const element = document.createElement("maze-walk") as OwnElement;
  element.setAttribute("readonly", "");
  if (reply.kind === "path") element.setAttribute("exercise", "check");
  else element.setAttribute("label", rightSearch);
  element.value = scene;
  // The element loads its scene once it is in the page.
  if (reply.kind === "path")
    queueMicrotask(() => element[INTERNALS].model.showAnswer(reply.cells.map(cell).join(" ")));
  return element;
}

/** With no path of the program's to draw, the board shows our own search, and `rightSearch` says so. */
export const board = (failure: TestFailure, rightSearch: string) =>
  html`${guard([failure, rightSearch], () => elementFor(failure, rightSearch))}`;
