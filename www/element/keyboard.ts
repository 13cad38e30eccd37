// The keys. views/shortcuts.ts lists them for the user.

import type { BoardHandle } from "#wasm";
import { describeCell } from "./narration.ts";
import { historyCommand } from "./undo-keys.ts";
import { type CellView, NOWHERE, type Tool } from "./view.ts";
import type { Widget } from "./widget.ts";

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
export const ZOOM_STEP = 1.5;

export function listenToKeys(widget: Widget, root: ShadowRoot): void {
  const surface = widget.stage.element;
  let isDrawing = false;

  /** Acts at the cursor, and then reads its cell out. */
  function atCursor(action: (board: BoardHandle, cursor: Uint32Array) => boolean | undefined): void {
    widget.act((board) => action(board, board.moveCursor(0, 0)));
    widget.look((board) => {
      const [row = 0, col = 0] = board.moveCursor(0, 0);
      widget.announce(describeCell(widget.words, board.describe(row, col) as CellView));
      return true;
    });
  }

  function useTool(tool: Tool, cost = widget.cost): void {
    atCursor((board, cursor) => {
      board.press(cursor, widget.canEdit ? tool : "inspect", cost);
      return board.release();
    });
  }

  function stopDrawing(): void {
    if (isDrawing) widget.act((board) => board.release());
    isDrawing = false;
  }

  function move([down, right]: [number, number], event: KeyboardEvent): void {
    const distance = event.ctrlKey || event.metaKey ? LEAP : 1;
    const draws = event.shiftKey && (widget.canEdit || widget.question === "draw-path");
    if (!draws) stopDrawing();
    atCursor((board, cursor) => {
      if (draws && !isDrawing) board.press(cursor, widget.activeTool, widget.cost);
      isDrawing = draws;
      board.moveCursor(down * distance, right * distance);
      return undefined;
    });
  }

  function onBoard(key: string, event: KeyboardEvent): (() => void) | undefined {
    const [arrow, tool] = [ARROWS[key], TOOL_KEYS[key]];
    if (arrow) return () => move(arrow, event);
    if (event.ctrlKey || event.metaKey) return undefined;
    if (key === "Enter" || key === " ") return () => useTool(widget.activeTool);
    if (key === "Home" || key === "End") return () => widget.seek(key === "Home" ? 0 : Infinity);
    if (widget.isSecret) return undefined;
    if (/^[1-9]$/.test(key)) return () => useTool("cost", Number(key));
    return tool && (() => useTool(tool));
  }

  function anywhere(key: string, event: KeyboardEvent): (() => void) | undefined {
    if (event.ctrlKey || event.metaKey) {
      const command = widget.canEdit ? historyCommand(event) : undefined;
      return command && (() => widget.act((board) => board[command]()));
    }
    const zoom = (factor: number) => () => widget.act((board) => board.zoom(factor));
    const step = (by: number) => () => widget.seek((widget.view?.step ?? 0) + by);
    const commands: Record<string, () => void> = {
      p: () => widget.togglePlaying(),
      ",": step(-1),
      ".": step(1),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      0: zoom(0),
      "?": () => root.querySelector("dialog")?.showModal(),
      Escape: () => widget.act((board) => board.inspect(NOWHERE)),
    };
    return commands[key];
  }

  root.addEventListener("keydown", (untyped) => {
    const event = untyped as KeyboardEvent;
    const target = event.target as Element;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isTyping = target.matches(
      "textarea, select, dialog, dialog *, input:not([type=range], [type=checkbox])",
    );
    if (isTyping || event.altKey || event.defaultPrevented) return;
    const command = (target === surface ? onBoard(key, event) : undefined) ?? anywhere(key, event);
    if (command) event.preventDefault();
    command?.();
  });

  // Hosts act on keys despite preventDefault, and cannot see that one was typed into a field in here.
  for (const type of ["keydown", "keyup", "keypress"]) {
    root.addEventListener(type, (event) => (event as KeyboardEvent).key !== "Tab" && event.stopPropagation());
  }
  surface.addEventListener("keyup", (event) => event.key === "Shift" && stopDrawing());
  surface.addEventListener("focus", () => surface.matches(":focus-visible") && atCursor(() => undefined));
  surface.addEventListener("blur", () => {
    stopDrawing();
    // A blur can come in the middle of a render, or of the element's removal.
    queueMicrotask(() => widget.act((board) => board.showCursor(false)));
  });
}
