// A graph in the import dialog: its figure, its corrections, and what its reader has to say.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Assumptions } from "#rust/Assumptions.ts";
import type { End } from "#rust/End.ts";
import type { GraphCorrections } from "#rust/GraphCorrections.ts";
import type { GraphPreview } from "#rust/GraphPreview.ts";
import { INTERNALS } from "../../element/internals.ts";
import { textButton } from "../../element/views/controls.ts";
import { icon } from "../../element/views/icons.ts";
import { mainWidget } from "../workbench.ts";
import { toggle } from "./controls.ts";
import { type Frame, newFigure, type Subject } from "./subject.ts";
import { importWords } from "./words.ts";

/** In a list, a name that is more than one word is quoted. */
const listed = (names: string[]) =>
  names.map((name) => (/^[\p{L}\p{N}_]+$/u.test(name) ? name : JSON.stringify(name))).join(", ");

export class GraphSubject implements Subject {
  readonly #frame: Frame;
  readonly #figure = newFigure();
  readonly #model = this.#figure[INTERNALS].model;
  #text = "";
  #corrections: GraphCorrections = {};
  #preview?: GraphPreview;
  /** The end that a press on the figure places. */
  #picked: End = "start";

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#figure.className = "graph";
    this.#model.subscribe(() => {
      if (this.#model.view?.inspected !== undefined) queueMicrotask(() => this.#placeInspected());
    });
  }

  get scene(): string | undefined {
    return this.#preview?.scene;
  }

  read(text: string): undefined {
    [this.#text, this.#preview, this.#picked] = [text, undefined, "start"];
    this.#readWith({});
  }

  close(): void {
    this.#model.close();
  }

  #readWith(corrections: GraphCorrections): undefined {
    const preview = this.#model.readers.graph(this.#text, corrections);
    const shown = this.#preview;
    if (preview.refusal && shown && corrections.assumptions === this.#corrections.assumptions) {
      this.#preview = { ...shown, refusal: preview.refusal };
      return;
    }
    // Read another way, the graph may not have the nodes that were chosen.
    if (preview.refusal) this.#readWith({ assumptions: corrections.assumptions });
    else [this.#corrections, this.#preview] = [corrections, preview];
    if (this.scene) this.#model.load({ text: this.scene });
  }

  #correct(changes: GraphCorrections): void {
    this.#frame.change(() => this.#readWith({ ...this.#corrections, ...changes }));
  }

  /** With nothing typed, the end goes back to what the text says. */
  #place(end: End, typed: string): void {
    this.#correct({ [end === "start" ? "start" : "goals"]: typed.trim() || undefined });
  }

  #placeInspected(): void {
    const name = this.#model.view?.inspected;
    if (typeof name !== "string") return;
    this.#model.act((board) => board.inspect(undefined));
    this.#place(this.#picked, listed([name]));
    this.#picked = "goal";
    this.#frame.render();
  }

  #assumptions({ assumptions }: GraphPreview) {
    const open = Object.entries(assumptions).filter(([, value]) => value !== undefined);
    return open.map(([point, value]) => {
      const { question, yes, no } = importWords().graph.assumptions[point as keyof Assumptions];
      const answer = (label: string, choice: boolean) =>
        toggle(label, value === choice, () =>
          this.#correct({ assumptions: { ...this.#corrections.assumptions, [point]: choice } }),
        );
      return html`<section aria-label=${question}>
        <h3>${question}</h3><div class="chips">${answer(yes, true)}${answer(no, false)}</div>
      </section>`;
    });
  }

  #ends({ names, start, goals, refusal }: GraphPreview) {
    const { ends, graph: words } = importWords();
    const pick = (end: End) => {
      this.#picked = end;
      this.#frame.render();
    };
    const field = (end: End, value: string) =>
      html`<div class="end">
        <button type="button" class="text-button" aria-pressed=${end === this.#picked} aria-label=${ends.place[end]}
          @click=${() => pick(end)}>${icon(end)}${ends.names[end]}</button>
        <input type="text" list="node-names" spellcheck="false" autocomplete="off" autocapitalize="off"
          aria-label=${words.names[end]} placeholder=${ends.none} .value=${live(value)}
          @change=${({ target }: Event) => this.#place(end, (target as HTMLInputElement).value)} />
      </div>`;
    return html`<section class="ends" aria-label=${ends.title}>
      <h3>${ends.title}</h3>
      <div class="pair">${field("start", start ?? "")}${field("goal", listed(goals))}</div>
      <datalist id="node-names">${names.map((name) => html`<option value=${name}></option>`)}</datalist>
      <p class="hint ${refusal ? "refused" : ""}" role="status">
        ${refusal ? mainWidget().words.detail(refusal) : words.hints[this.#picked]}
      </p>
    </section>`;
  }

  render() {
    const preview = this.#preview;
    if (!preview) return {};
    const { graph: words, startOver } = importWords();
    const { scene, problem, notes } = preview;
    const { nodeCount = 0, edgeCount = 0 } = this.#model.view?.graph ?? {};
    const isCorrected = Object.values(this.#corrections).some(Boolean);
    return {
      questions: problem ? html`<p class="problem">${mainWidget().words.detail(problem)}</p>` : nothing,
      figure: scene ? this.#figure : nothing,
      controls: [
        scene ? html`<p class="hint">${words.size(nodeCount, edgeCount)}</p>` : nothing,
        this.#assumptions(preview),
        scene ? this.#ends(preview) : nothing,
      ],
      notes,
      action: isCorrected
        ? textButton(startOver, () => this.#frame.change(() => this.#readWith({})))
        : nothing,
    };
  }
}
