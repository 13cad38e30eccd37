// The keys on a graph. views/shortcuts.ts lists them for the user.
import type { BoardHandle } from "#wasm";
import type { Model } from "../../model/model.ts";
import { activeTool } from "../../model/tools.ts";
import type { Tool } from "../../model/view.ts";
import type { Messages } from "../messages/index.ts";
import { describeCell } from "../narration.ts";
import type { Context } from "../views/context.ts";
import { describePart } from "../views/graph/editor.ts";

const TOOL_KEYS: Record<string, Tool> = {
  n: "node",
  e: "edge",
  s: "start",
  g: "goal",
  Delete: "erase",
  Backspace: "erase",
};

interface Parts {
  model: Model;
  commands: Context["commands"];
  words(): Messages;
}

export function graphKeys({ model, commands, words }: Parts) {
  /** Shows the cursor, and reads out what is selected or else the cursor's node. */
  function showCursor(): void {
    model.look((board) => {
      const [node, { selected, tail } = {}] = [board.graphCursor(), model.view?.graph];
      const said = [
        selected
          ? describePart(words(), selected)
          : node === undefined
            ? []
            : describeCell(words(), model.queries.describe(node)),
        tail === undefined ? [] : words().graph.chooseHead(tail),
      ];
      commands.announce(words().sentences(said.flat()));
      return true;
    });
  }

  function atCursor(action: (board: BoardHandle) => unknown): void {
    model.act(action);
    showCursor();
  }

  const useTool = (tool: Tool) => () => atCursor((board) => board.useToolAtCursor(tool));

  /** Goes to a field of what is selected or else of the cursor's node. */
  function typeIn(field: "name" | "number"): void {
    if (!model.view?.graph?.selected) useTool("select")();
    commands.typeInField(field);
  }

  function commandFor(key: string, event: KeyboardEvent, arrow?: [number, number]): (() => void) | undefined {
    const { canEdit } = model;
    if (arrow && event.shiftKey && canEdit) return () => atCursor((board) => board.nudgeNode(...arrow));
    if (arrow) return () => atCursor((board) => board.moveGraphCursor(...arrow));
    if (event.ctrlKey || event.metaKey) return undefined;
    if (key === "PageUp" || key === "PageDown")
      return () => atCursor((board) => board.turnToNode(key === "PageUp" ? -1 : 1));
    if (key === "Enter" || key === " ") return useTool(activeTool(model));
    if (key === "i" && !model.isSecret) return useTool("inspect");
    if (!canEdit) return undefined;
    if (key === "[" || key === "]") return () => atCursor((board) => board.turnToEdge(key === "[" ? -1 : 1));
    if (key === "r" || key === "F2") return () => typeIn("name");
    // With nothing selected, 0 fits the view.
    if (/^[1-9]$/.test(key) || (key === "0" && model.view?.graph?.selected)) {
      // The key is left to the browser, which types it into the field that has the focus by then.
      typeIn("number");
      return undefined;
    }
    if (key === "t") return commands.showText;
    const tool = TOOL_KEYS[key];
    return tool && useTool(tool);
  }

  return { commandFor, showCursor };
}
