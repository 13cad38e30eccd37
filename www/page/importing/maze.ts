// A maze in the import dialog: its figure, its corrections, and what its reader has to say.
import { html, nothing } from "lit-html";
import type { Cell } from "#rust/Cell.ts";
import type { Corrections } from "#rust/Corrections.ts";
import type { End } from "#rust/End.ts";
import type { Preview } from "#rust/Preview.ts";
import type { Said } from "../../api/said.ts";
import { INTERNALS } from "../../element/internals.ts";
import { textButton } from "../../element/views/controls.ts";
import { toUtf8 } from "../../model/utf8.ts";
import { isSlow } from "../notices.ts";
import { mainWidget } from "../workbench.ts";
import type { Correcting } from "./controls.ts";
import { endAt, endQuestion, endsSection } from "./ends.ts";
import { legendQuestion, legendSection } from "./legend.ts";
import { previewInWorker } from "./long-text.ts";
import { type Frame, newFigure, type Pause, type Subject } from "./subject.ts";
import { importWords } from "./words.ts";

/** These name options of the package, and the legend asks the same in the page's terms. */
const ASKED_BY_LEGEND = ["ambiguous-numbers", "not-in-tiles"];

export class MazeSubject implements Subject {
  readonly #frame: Frame;
  readonly #figure = newFigure();
  readonly #model = this.#figure[INTERNALS].model;
  #utf8 = new Uint8Array();
  #earlierNotes: Said[] = [];
  #corrections: Corrections = {};
  #preview?: Preview;
  /** The end that a press on the figure places. */
  #picked: End = "start";

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#model.subscribe(() => {
      if (this.#model.view?.inspected) queueMicrotask(() => this.#placeInspected());
    });
  }

  get scene(): string | undefined {
    return this.#preview?.scene;
  }

  *read(text: string, earlierNotes: Said[]): Generator<Pause> {
    [this.#utf8, this.#earlierNotes, this.#preview] = [toUtf8(text), earlierNotes, undefined];
    yield;
    yield* this.#readWith({});
    this.#picked = this.#askedEnd() ?? "start";
  }

  close(): void {
    this.#model.close();
  }

  #askedEnd(): End | undefined {
    return this.#preview?.questions[0]?.doubt.end;
  }

  *#readWith(corrections: Corrections): Generator<Pause> {
    const [{ readers }, utf8] = [this.#model, this.#utf8];
    let preview!: Preview;
    if (isSlow(utf8.length)) {
      yield previewInWorker({ module: readers.module(), utf8, corrections }).then((read) => {
        preview = read;
      });
    } else preview = readers.maze(utf8, corrections);
    const shown = this.#preview;
    if (preview.refusal && shown && this.#movesOnlyEnds(corrections)) {
      this.#preview = { ...shown, refusal: preview.refusal };
      return;
    }
    this.#corrections = preview.refusal
      ? { ...corrections, start: undefined, goals: undefined }
      : corrections;
    this.#preview = preview;
    const { scene } = preview;
    // Carrying on with the same board keeps its zoom and its keyboard cursor.
    if (scene && shown?.scene) this.#model.revise((board) => board.resume(toUtf8(scene)));
    else if (scene) this.#model.load({ text: scene });
  }

  #movesOnlyEnds({ tiles, numbers, isInverted }: Corrections): boolean {
    const now = this.#corrections;
    return tiles === now.tiles && numbers === now.numbers && isInverted === now.isInverted;
  }

  #placeInspected(): void {
    const place = this.#model.view?.inspected;
    if (typeof place !== "object") return;
    const cell: Cell = { row: place[0], col: place[1] };
    this.#model.act((board) => board.inspect(undefined));
    this.#frame.change(() => this.#place(cell));
  }

  *#place(cell: Cell): Generator<Pause> {
    yield* this.#readWith({ ...this.#corrections, ...endAt(this.#picked, cell) });
    if (!this.#preview?.refusal) this.#picked = this.#askedEnd() ?? "goal";
  }

  render() {
    const preview = this.#preview;
    if (!preview) return {};
    const readWith = (corrections: Corrections) => this.#frame.change(() => this.#readWith(corrections));
    const state: Correcting = {
      preview,
      corrections: this.#corrections,
      correct: (changes) => readWith({ ...this.#corrections, ...changes }),
    };
    const pick = (end: End) => {
      this.#picked = end;
      this.#frame.render();
    };
    const isCorrected = Object.values(this.#corrections).some(Boolean);
    return {
      questions: this.#questions(state),
      figure: preview.scene ? this.#figure : nothing,
      controls: [legendSection(state), endsSection(state, this.#picked, pick)],
      notes: preview.scene ? [...this.#earlierNotes, ...preview.notes] : [],
      action: isCorrected ? textButton(importWords().startOver, () => readWith({})) : nothing,
    };
  }

  #questions(state: Correcting) {
    const { problem, legend, questions } = state.preview;
    const aboutSymbols = legendQuestion(legend);
    const isAsked = aboutSymbols && ASKED_BY_LEGEND.includes(problem?.detail?.kind ?? "");
    return html`${aboutSymbols ? html`<div class="question"><p>${aboutSymbols}</p></div>` : nothing}
      ${problem && !isAsked ? html`<p class="problem">${mainWidget().words.detail(problem)}</p>` : nothing}
      ${questions.map((question) => endQuestion(question, state))}`;
  }
}
