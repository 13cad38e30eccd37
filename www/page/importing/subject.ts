// The seam between the import dialog and the kind of thing that it is showing.
import type { Said } from "../../api/said.ts";
import { INTERNALS } from "../../element/internals.ts";
import type { OwnElement } from "../workbench.ts";

/** What ends a stage: nothing, or something to wait for. */
export type Pause = Promise<void> | undefined;

/** A job may come in stages, each of which has a task to itself if the text is long. */
export type Stages = Iterable<Pause> | undefined;

/** What a subject can ask of the dialog. */
export interface Frame {
  /** Runs a job that reads the text again, with a sign of work if the text is long, and then renders. */
  change(job: () => Stages): void;
  render(): void;
}

export interface Subject {
  /** What accepting would open, if the text can be read. */
  readonly scene: string | undefined;
  /** Forgets all corrections. `earlierNotes` are from whatever made the text, such as the picture reader. */
  read(text: string, earlierNotes: Said[]): Stages;
  render(): { questions?: unknown; figure?: unknown; controls?: unknown; notes?: Said[]; action?: unknown };
  close(): void;
}

/** A board with no controls. It cannot be edited, so a press on it inspects, whether by pointer or by key. */
export function newFigure(): OwnElement {
  const figure = document.createElement("maze-walk") as OwnElement;
  figure.toggleAttribute("readonly");
  figure.setAttribute("panels", "none");
  figure[INTERNALS].isPreview = true;
  return figure;
}
