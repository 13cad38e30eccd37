// Where an element's scene comes from: its content, `src` or `value`, under its attributes.
import type { BoardHandle } from "#wasm";
import { MazeError } from "../api/error.ts";
import { ATTRIBUTES, type AttributeName, KEY_ATTRIBUTES, parseAttribute } from "../model/attributes.ts";
import type { Model } from "../model/model.ts";
import type { Progress } from "../model/progress.ts";
import { openBoard, type Source } from "../model/session.ts";
import { toUtf8 } from "../model/utf8.ts";
import { LAST_STEP } from "../model/view.ts";
import { fetchScene } from "./fetch-scene.ts";

/** What an element with no content shows. */
const BLANK = "........\n.S....G.\n........";

/** Why wasm would not load. Each try unpacks it anew, which would stall a page of many widgets. */
let blocked: MazeError | undefined;

/** The line break after the opening tag is no line of the scene. */
const contentOf = (host: Element) => host.textContent.replace(/^\r?\n/, "");

type Command = (board: BoardHandle) => void;

/** A scene's text, and how the element's attributes bear on it. */
interface Given {
  text: string;
  /** The attributes that override its keys. */
  overriding: Set<AttributeName>;
  /** Whether the others stand in for keys that it leaves out. */
  fillsIn?: boolean;
  /** The step that was set together with it. */
  step?: number;
}

/** What one run of a script has set. Frameworks set these in any order, so they count as set together. */
interface Batch {
  attributes: Set<AttributeName>;
  step?: number;
  value?: Given;
}

export class Loader {
  readonly #model: Model;
  readonly #host: HTMLElement;
  readonly #content = new MutationObserver(() => this.#followContent());
  /** Unset while the content or the file at `src` has yet to be read. */
  #given?: Given;
  #batch?: Batch;
  /** Whether the board holds that scene, and not the one before it. */
  #isShown = false;
  /** Whether there is a scene to load before the next use. */
  #isDue = true;
  /** Where the user had got to when the element left the document and its board was freed. */
  #parked?: { text: string; progress: Progress };
  /** The fetch of `src` that is under way, and what a script has asked of its scene meanwhile. */
  #download?: { stop: AbortController; commands: Command[] };

  constructor(host: HTMLElement, model: Model) {
    this.#host = host;
    this.#model = model;
    this.#content.observe(host, { childList: true, characterData: true, subtree: true });
  }

  /** The model, with the scene loaded now if it is due. */
  current(): Model {
    if (this.#content.takeRecords().length > 0) this.#followContent();
    if (this.#isDue) {
      this.#isDue = false;
      const [src, text] = [this.#attribute("src"), this.#attribute("value") ?? contentOf(this.#host)];
      if (this.#given) this.#show(this.#given);
      else if (!src) this.#showAuthored(text.trim() ? text : BLANK);
      else if (!this.#download) this.#fetch(src);
      this.#seekAsAsked();
    }
    return this.#model;
  }

  /** While the document is being parsed, the element may not have its content yet. */
  loadSoon(): void {
    const load = () => this.#host.isConnected && this.current();
    if (document.readyState === "loading")
      document.addEventListener("DOMContentLoaded", load, { once: true });
    else queueMicrotask(load);
  }

  /** Runs a script's command, which comes after any step that it has set. */
  command(command: Command): void {
    this.current();
    if (this.#batch) this.#batch.step = undefined;
    this.#run(command);
  }

  /** Given none, it forgets the step that it was set to. */
  set step(step: number | undefined) {
    if (this.#given) this.#given.step = undefined;
    this.#joinBatch().step = step;
    if (!this.#isDue) this.#seekAsAsked();
  }

  get text(): string {
    return this.#parked?.text ?? this.current().board?.text() ?? this.#model.text;
  }

  set text(text: string) {
    const host = this.#host;
    // A value that cannot be read leaves the one before it on the board.
    if (this.#given && !this.#parked) this.current();
    const hasOwnScene = host.hasAttribute("src") || host.textContent.trim() !== "";
    // Vue and Preact set an unchanged value again on every render, and it must give what it gave before.
    const again = !hasOwnScene && text === this.#given?.text ? this.#given : undefined;
    // A framework may hand the user's edit straight back, and the attributes must not undo it.
    const fillsIn = again?.fillsIn ?? (!hasOwnScene && text !== this.#model.text);
    const batch = this.#joinBatch();
    this.#content.takeRecords();
    this.reload();
    batch.step ??= again?.step;
    batch.value = { text, overriding: new Set([...batch.attributes, ...(again?.overriding ?? [])]), fillsIn };
    this.#given = batch.value;
  }

  /** Back to the scene that the element's markup gives. */
  reload(): void {
    this.#download?.stop.abort();
    this.#given = this.#parked = this.#download = undefined;
    this.#isDue = true;
    this.loadSoon();
  }

  /** Frees the board, and keeps what is needed to carry on. */
  park(): void {
    if (!this.#model.board) return;
    const model = this.current();
    // With nothing given, the board holds the scene from before `src` changed.
    if (this.#given && model.board)
      this.#parked = { text: model.board.text(), progress: model.saveProgress() };
    this.#isDue = true;
    model.close();
  }

  followAttribute(name: AttributeName): void {
    const [model, { scope }, value] = [this.#model, ATTRIBUTES[name], this.#attribute(name)];
    if (scope === "display") {
      model.setInputs({ isPresenting: value === "true", isAsking: false, areNotesBeside: undefined });
      return;
    }
    if (scope === "source") {
      this.reload();
      return;
    }
    if (this.#parked) this.current();
    this.#joinBatch().attributes.add(name);
    if (name === "step") this.step = undefined;
    this.#given?.overriding.add(name);
    if (scope === "host") model.override(name, value);
    if (this.#isDue || !model.board || !this.#isShown || !this.#given || scope === "reading") {
      this.#isDue = true;
      this.loadSoon();
      return;
    }
    try {
      if (scope === "scene") model.apply((board) => board.setAttribute(name, value));
      this.#checkHostAttributes();
      // The error stays for as long as any attribute is wrong.
      if (model.problem) openBoard(this.#source(this.#given)).free();
      model.recover();
      this.#seekAsAsked();
    } catch (error) {
      model.fail(error);
    }
  }

  #followContent(): void {
    if (!this.#host.hasAttribute("src")) this.reload();
  }

  #attribute(name: AttributeName): string | undefined {
    return parseAttribute(name, this.#host.getAttribute(name));
  }

  #attributes(isWanted: (name: AttributeName) => boolean): Map<AttributeName, string> {
    const pairs = KEY_ATTRIBUTES.filter(isWanted).map((name) => [name, this.#attribute(name)] as const);
    return new Map(pairs.filter((pair): pair is [AttributeName, string] => pair[1] !== undefined));
  }

  #source({ text, overriding, fillsIn = false }: Given): Source {
    const inScene = (name: AttributeName) => ATTRIBUTES[name].scope !== "host";
    return {
      text,
      attributes: this.#attributes((name) => inScene(name) && overriding.has(name)),
      fallbacks: this.#attributes((name) => inScene(name) && fillsIn),
    };
  }

  #joinBatch(): Batch {
    if (this.#batch) return this.#batch;
    const batch: Batch = { attributes: new Set() };
    queueMicrotask(() => {
      // What a script has set takes effect also outside the document.
      if (batch.step !== undefined || (this.#given && !this.#parked)) this.current();
      if (batch.value) batch.value.step = batch.step;
      this.#batch = undefined;
    });
    this.#batch = batch;
    return batch;
  }

  #seekAsAsked(): void {
    const step = this.#batch?.step;
    if (step !== undefined) this.#run((board) => board.seek(Math.max(0, Math.min(step, LAST_STEP))));
  }

  /** Runs a command now or, while `src` is loading, on the scene that arrives. */
  #run(command: Command): void {
    if (this.#download) this.#download.commands.push(command);
    else this.#model.act(command);
  }

  /** HTML takes any text for a language, so that one is not checked. */
  #checkHostAttributes(): void {
    const attributes = this.#attributes((name) => ATTRIBUTES[name].scope === "host" && name !== "lang");
    if (attributes.size > 0) openBoard({ text: BLANK, attributes }).free();
  }

  #showAuthored(text: string): void {
    this.#show({ text, overriding: new Set(KEY_ATTRIBUTES) });
  }

  #show(given: Given): void {
    const [model, parked] = [this.#model, this.#parked];
    this.#given = given;
    this.#parked = undefined;
    this.#isShown = this.#isDue = false;
    try {
      if (blocked) throw blocked;
      this.#checkHostAttributes();
      model.load(this.#source(given));
      this.#isShown = true;
      const written = new Map<string, string>(model.view?.settings);
      for (const [name, value] of this.#attributes((name) => ATTRIBUTES[name].scope === "host")) {
        model.override(name, written.has(name) && !given.overriding.has(name) ? undefined : value);
      }
      if (!parked) return;
      model.revise((board) => board.resume(toUtf8(parked.text)));
      model.restoreProgress(parked.progress);
    } catch (error) {
      model.fail(error, given.text);
      if (model.problem?.code === "load-failed") blocked = model.problem;
    }
  }

  async #fetch(src: string): Promise<void> {
    const download = { stop: new AbortController(), commands: [] };
    this.#download = download;
    const result = await fetchScene(src, download.stop.signal);
    if (this.#download !== download) return;
    this.#download = undefined;
    if (result instanceof MazeError) return this.#model.fail(result);
    this.#showAuthored(result);
    if (this.#isShown) for (const command of download.commands) this.#model.act(command);
  }
}
