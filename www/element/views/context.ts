import type { Commands } from "../../model/commands.ts";
import type { State } from "../../model/model.ts";
import type { Messages } from "../messages/index.ts";

/** What only the element can do. */
export interface ShellCommands {
  focusBoard(): void;
  showKeys(): void;
  /** Opens and closes a graph's text for editing. */
  showText(): void;
  hideText(): void;
  /** Puts the focus in a field of the selected node or edge, with its text selected. */
  typeInField(field: "name" | "number"): void;
  /** Has a screen reader say it. */
  announce(text: string): void;
  /** For a view whose own state has changed, such as how far it is scrolled. */
  redraw(): void;
  /** Loads the scene afresh after a fault. */
  retry(): void;
}

/** All that a view is given: data to show, and commands to call. */
export interface Context {
  state: State;
  words: Messages;
  commands: Commands & ShellCommands;
  /** A preview of an import is only a figure, with no controls. */
  isPreview: boolean;
}
