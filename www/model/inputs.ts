import type { Place, Tool } from "./view.ts";

/** What the user has chosen or typed that is no part of the scene. */
export interface Inputs {
  tool: Tool;
  cost: number;
  answer: string;
  /** "path" or "order", if the student has said which their list is. */
  answerKind?: string;
  /** Left alone, the search tree is shown where the panels ask for it. */
  showsTree?: boolean;
  /** On a phone, a tree that nobody asked for would push the step buttons off the screen. */
  isNarrow?: boolean;
  isPresenting?: boolean;
  /** Whether the lecturer puts each choice to the room before it is made. */
  isAsking?: boolean;
  /** The step that last answered such a question, and what the room had said. */
  revealed?: { revision?: number; step: number; guess?: Place; isRight: boolean };
  /** Where the lecturer has put the notes. Left alone, they go where the board is largest. */
  areNotesBeside?: boolean;
}
