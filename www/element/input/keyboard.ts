// The keys. views/shortcuts.ts lists them for the user.

import type { BoardHandle } from "#wasm";
import type { Model } from "../../model/model.ts";
import { activeTool, openExercise } from "../../model/tools.ts";
import type { Tool } from "../../model/view.ts";
import type { Messages } from "../messages/index.ts";
import { describeCell } from "../narration.ts";
import type { Context } from "../views/context.ts";
import { graphKeys } from "./graph-keys.ts";
import { typeaheadWatcher } from "./typeahead.ts";
import { historyCommand } from "./undo-keys.ts";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const TOOL_KEYS: Record<string, Tool> = {
  w: "wall",
  e: "erase",
  Delete: "erase",
  s: "start",
  g: "goal",
  i: "inspect",
};
const LEAP = 10;
const SCROLLING_KEYS = [...Object.keys(ARROWS), " ", "Home", "End"];
/** While presenting, these turn a deck's slides, once the clicker has no use for them, and end the show. */
const HOST_KEYS = ["PageDown", "PageUp", "Escape"];
/** Where every key is the control's own. */
const FIELDS = "textarea, dialog, dialog *, input:not([type=range], [type=checkbox])";

interface Parts {
  model: Model;
  root: ShadowRoot;
  /** The board's element. */
  surface: HTMLElement;
  commands: Context["commands"];
  words(): Messages;
}

/** Returns a function that makes the keys work wherever in the document the focus is. */
export function listenToKeys({ model, root, surface, commands, words }: Parts): () => void {
  const isTypeahead = typeaheadWatcher();
  const onGraph = graphKeys({ model, commands, words });
  let isDrawing = false;

  /** Acts at the cursor, and then reads its cell out. */
  function atCursor(action: (board: BoardHandle, cursor: Uint32Array) => boolean | undefined): void {
    model.act((board) => action(board, board.moveCursor(0, 0)));
    model.look((board) => {
      const [row = 0, col = 0] = board.moveCursor(0, 0);
      commands.announce(describeCell(words(), model.queries.describe([row, col])));
      return true;
    });
  }

  function useTool(tool: Tool, cost = model.inputs.cost): void {
    atCursor((board, cursor) => {
      board.press(cursor, model.canEdit ? tool : "inspect", cost);
      return board.release();
    });
  }

  function stopDrawing(): void {
    if (isDrawing) model.act((board) => board.release());
    isDrawing = false;
  }

  function move([down, right]: [number, number], event: KeyboardEvent): void {
    const distance = event.ctrlKey || event.metaKey ? LEAP : 1;
    const draws = event.shiftKey && (model.canEdit || openExercise(model) === "draw-path");
    if (!draws) stopDrawing();
    atCursor((board, cursor) => {
      if (draws && !isDrawing) board.press(cursor, activeTool(model), model.inputs.cost);
      isDrawing = draws;
      board.moveCursor(down * distance, right * distance);
      return undefined;
    });
  }

  function onBoard(key: string, event: KeyboardEvent): (() => void) | undefined {
    const [arrow, tool] = [ARROWS[key], TOOL_KEYS[key]];
    const isChord = event.ctrlKey || event.metaKey;
    if (!isChord && (key === "Home" || key === "End")) return () => model.seek(key === "Home" ? 0 : Infinity);
    if (model.view?.graph) return onGraph.commandFor(key, event, arrow);
    if (arrow) return () => move(arrow, event);
    if (isChord) return undefined;
    if (key === "Enter" || key === " ") return () => useTool(activeTool(model));
    if (model.isSecret) return undefined;
    if (/^[1-9]$/.test(key)) return () => useTool("cost", Number(key));
    return tool && (() => useTool(tool));
  }

  function anywhere(key: string, event: KeyboardEvent): (() => void) | undefined {
    if (event.ctrlKey || event.metaKey) {
      const command = model.canEdit ? historyCommand(event) : undefined;
      return command && commands[command];
    }
    const shortcuts: Record<string, () => void> = {
      p: commands.togglePlaying,
      ",": () => commands.stepBy(-1),
      ".": commands.advance,
      a: commands.toggleAsking,
      "+": commands.zoomIn,
      "=": commands.zoomIn,
      "-": commands.zoomOut,
      0: commands.fit,
      "?": commands.showKeys,
      Escape: () => {
        commands.inspect();
        commands.deselect();
      },
    };
    return shortcuts[key];
  }

  /** With the focus nowhere, the board's keys give it the focus, unless they have a page to scroll. */
  function fromNowhere(key: string, event: KeyboardEvent): (() => void) | undefined {
    const canScroll = document.documentElement.scrollHeight > innerHeight;
    const command = canScroll && SCROLLING_KEYS.includes(key) ? undefined : onBoard(key, event);
    if (command) commands.focusBoard();
    return command;
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (target.matches(FIELDS) || isTypeahead(event) || event.altKey || event.defaultPrevented) return;
    const local = target === surface ? onBoard : target === document.body ? fromNowhere : undefined;
    const command =
      local?.(key, event) ?? (root.activeElement?.matches(FIELDS) ? undefined : anywhere(key, event));
    if (command) event.preventDefault();
    command?.();
  }

  root.addEventListener("keydown", (event) => onKey(event as KeyboardEvent));
  // Hosts act on keys despite preventDefault, and cannot see that one was typed into a field in here.
  const isForHost = ({ key, target }: KeyboardEvent) =>
    key === "Tab" ||
    (model.inputs.isPresenting && HOST_KEYS.includes(key) && !(target as Element).matches(FIELDS));
  for (const type of ["keydown", "keyup", "keypress"]) {
    root.addEventListener(type, (event) => isForHost(event as KeyboardEvent) || event.stopPropagation());
  }
  surface.addEventListener("keyup", (event) => event.key === "Shift" && stopDrawing());
  surface.addEventListener("focus", () => {
    if (!surface.matches(":focus-visible")) return;
    if (model.view?.graph) onGraph.showCursor();
    else atCursor(() => undefined);
  });
  surface.addEventListener("blur", () => {
    stopDrawing();
    // A blur can come in the middle of a render, or of the element's removal.
    queueMicrotask(() => model.act((board) => board.showCursor(false)));
  });
  // A board that is hidden takes no keys, and Escape closes the page's own menus.
  const isForBoard = ({ key }: KeyboardEvent) => surface.clientWidth > 0 && key !== "Escape";
  return () => document.addEventListener("keydown", (event) => isForBoard(event) && onKey(event));
}
