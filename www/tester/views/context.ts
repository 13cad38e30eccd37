import type { Bench } from "../bench.ts";
import type { TesterWords } from "../messages/en.ts";
import type { Editor } from "./editor.ts";

export interface Context {
  bench: Bench;
  editor: Editor;
  words: TesterWords;
  redraw(): void;
}
