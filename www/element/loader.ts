// Where an element's scene comes from: its content, `src` or `value`, under its attributes.

import type { BoardHandle } from "#wasm";
import { MazeError } from "../api/error.ts";
import { checkTextSize } from "../api/text-limit.ts";
import { HOST_KEYS, readAttribute, readAttributes, SCENE_KEYS } from "./attributes.ts";
import { type Bookmark, openBoard, resume, type Session, type Source } from "./session.ts";
import type { Widget } from "./widget.ts";

/** What an element with no content shows. */
const BLANK = "........\n.S....G.\n........";

/** Why wasm would not load. Each try unpacks it anew, which would stall a page of many widgets. */
let blocked: MazeError | undefined;

type Command = (board: BoardHandle) => void;

export class Loader {
  readonly #widget: Widget;
  readonly #host: HTMLElement;
  readonly #content = new MutationObserver(() => this.#host.hasAttribute("src") || this.#reload());
  /** Unset while the content or the file at `src` has yet to be read. */
  #source?: Source;
  /** Whether the board holds that source, and not the one before it. */
  #isShown = false;
  /** Whether there is a scene to load before the next use. */
  #isDue = true;
  /** Where the user had got to when the element left the document and its board was freed. */
  #parked?: Bookmark;
  /** The fetch of `src` that is under way, and what a script has asked of its scene meanwhile. */
  #download?: { stop: AbortController; commands: Command[] };

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#host = widget.host;
    this.#content.observe(this.#host, { childList: true, characterData: true, subtree: true });
  }

  /** The scene in effect, loaded now if it is due. */
  session(): Session | undefined {
    const src = this.#host.getAttribute("src");
    if (this.#content.takeRecords().length > 0 && src === null) this.#reload();
    if (this.#isDue) {
      this.#isDue = false;
      if (this.#source) this.#show(this.#source);
      else if (!src) this.#showAuthored(this.#host.textContent.trim() ? this.#host.textContent : BLANK);
      else if (!this.#download) this.#fetch(src);
    }
    return this.#widget.session;
  }

  /** While the document is being parsed, the element may not have its content yet. */
  loadSoon(): void {
    const load = () => this.#host.isConnected && this.session();
    if (document.readyState === "loading")
      document.addEventListener("DOMContentLoaded", load, { once: true });
    else queueMicrotask(load);
  }

  /** Runs a script's command now or, while `src` is loading, on the scene that arrives. */
  command(command: Command): void {
    this.session();
    if (this.#download) this.#download.commands.push(command);
    else this.#widget.act(command);
  }

  get text(): string {
    return this.#parked?.text ?? this.session()?.board.text() ?? this.#widget.text;
  }

  set text(text: string) {
    const widget = this.#widget;
    this.#content.takeRecords();
    this.#forget();
    this.#show({ text, attributes: new Map() });
    if (!widget.problem) for (const [key] of widget.view?.settings ?? []) widget.overrides.delete(key);
  }

  /** Frees the board, and keeps what is needed to carry on. */
  park(): void {
    if (!this.#widget.session) return;
    const session = this.session();
    // Without a source, the board holds the scene from before `src` changed.
    if (this.#source) this.#parked = session?.bookmark();
    this.#isDue = true;
    this.#widget.close();
    this.#widget.stage.release();
  }

  followAttribute(key: string): void {
    if (key === "src") {
      this.#reload();
      return;
    }
    if (this.#parked) this.session();
    const [widget, value] = [this.#widget, readAttribute(this.#host, key)];
    const values = HOST_KEYS.includes(key) ? widget.overrides : this.#source?.attributes;
    if (value === undefined) values?.delete(key);
    else values?.set(key, value);
    if (!widget.session || !this.#isShown || !this.#source || key === "numbers") {
      this.#isDue = true;
      this.loadSoon();
      return;
    }
    try {
      if (!HOST_KEYS.includes(key)) widget.apply((board) => board.setAttribute(key, value));
      this.#checkOverrides();
      // The error stays for as long as any attribute is wrong.
      if (widget.problem) openBoard(this.#source).free();
      widget.problem = undefined;
      widget.restyle();
    } catch (error) {
      widget.fail(error);
    }
  }

  #checkOverrides(): void {
    const attributes = new Map([...this.#widget.overrides].filter(([key]) => key !== "lang"));
    if (attributes.size > 0) openBoard({ text: BLANK, attributes }).free();
  }

  #forget(): void {
    this.#download?.stop.abort();
    this.#source = this.#parked = this.#download = undefined;
  }

  #reload(): void {
    this.#forget();
    this.#isDue = true;
    this.loadSoon();
  }

  #showAuthored(text: string): void {
    this.#show({ text, attributes: readAttributes(this.#host, SCENE_KEYS) });
  }

  #show(source: Source): void {
    const [widget, parked] = [this.#widget, this.#parked];
    this.#source = source;
    this.#parked = undefined;
    this.#isShown = this.#isDue = false;
    if (!widget.session) widget.text = source.text;
    try {
      if (blocked) throw blocked;
      this.#checkOverrides();
      widget.load(source);
      this.#isShown = true;
      if (parked) widget.apply((board) => resume(board, parked));
      widget.text = parked?.text ?? widget.text;
    } catch (error) {
      widget.fail(error);
      if (widget.problem?.code === "load-failed") blocked = widget.problem;
    }
  }

  async #fetch(src: string): Promise<void> {
    const download = { stop: new AbortController(), commands: [] };
    this.#download = download;
    const result = await fetchScene(src, download.stop.signal);
    if (this.#download !== download) return;
    this.#download = undefined;
    if (typeof result !== "string") return this.#widget.fail(result);
    this.#showAuthored(result);
    if (this.#isShown) for (const command of download.commands) this.#widget.act(command);
  }
}

async function fetchScene(src: string, signal: AbortSignal): Promise<string | MazeError> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    checkTextSize(Number(response.headers.get("content-length")));
    return await response.text();
  } catch (cause) {
    const advice =
      "Check the address. A page opened as a file cannot fetch: put the maze inside the element.";
    const message = `Could not load ${src} (${(cause as Error).message}). ${advice}`;
    const detail = { kind: "fetch-failed", src, reason: (cause as Error).message };
    return cause instanceof MazeError ? cause : new MazeError("load-failed", message, { cause, detail });
  }
}
