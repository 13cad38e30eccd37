// Puts a model in the DOM: it renders and paints what the model holds, and reports what changed.
import { render } from "lit-html";
import { commandsFor } from "../model/commands.ts";
import { rewindWhilePresenting } from "../model/lecture.ts";
import type { Look } from "../model/look.ts";
import { Model, type News } from "../model/model.ts";
import { addHostProbe, isOnDark } from "./canvas/colors.ts";
import { Stage } from "./canvas/stage.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToPointers } from "./input/pointer.ts";
import { inheritedLanguage, inScene, type Messages, messagesFor } from "./messages/index.ts";
import { narrate } from "./narration.ts";
import { Player } from "./player.ts";
import { clickerListener } from "./present/clicker.ts";
import { paneTitles } from "./present/titles.ts";
import { Reporter } from "./reporter.ts";
import type { FigureOptions } from "./types.ts";
import type { Context } from "./views/context.ts";
import { frame } from "./views/frame.ts";
import { hideText, showText } from "./views/graph/text.ts";
import { legendEntries } from "./views/legend.ts";

export class Widget {
  readonly model = new Model();
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly stage: Stage;
  /** For every key pressed in the window, before the host hears it. */
  readonly followClicker: (event: KeyboardEvent) => void;
  /** A preview of an import is only a figure, with no controls. */
  isPreview = false;
  readonly #commands: Context["commands"];
  readonly #player = new Player(this.model);
  readonly #reporter: Reporter;
  readonly #takePageKeys: () => void;
  #words = messagesFor("en");
  #announcement = "";
  #isPrinting = false;
  #isDark = false;
  #isOnDark?: boolean;
  #isVisible = false;
  #isStale = false;
  #needsPaint = false;
  #announcesNarration = false;
  #measuredFor = "";

  constructor(host: HTMLElement, root: ShadowRoot) {
    const { model } = this;
    this.host = host;
    this.root = root;
    this.stage = new Stage(root);
    this.#reporter = new Reporter(host, model);
    this.#commands = {
      ...commandsFor(model),
      focusBoard: () => this.stage.element.focus({ preventScroll: true }),
      showKeys: () => root.querySelector("dialog")?.showModal(),
      showText: () => {
        model.act((board) => showText(root, board.text()));
      },
      hideText: () => hideText(root),
      typeInField: (name) => {
        this.render();
        const field = root.querySelector<HTMLInputElement>(`.part-editor .${name} input`);
        field?.focus();
        field?.select();
      },
      announce: (text) => {
        this.#announcement = text;
        this.#invalidate();
      },
      redraw: () => this.#invalidate(),
      retry: () => Object.assign(host, { value: model.text }),
    };
    model.subscribe((news) => this.#follow(news));
    rewindWhilePresenting(model);
    this.followClicker = clickerListener(host, model, this.#commands);
    addHostProbe(root);
    listenToPointers(model, this.stage, root, this.#commands);
    const words = () => this.#words;
    this.#takePageKeys = listenToKeys({
      model,
      root,
      surface: this.stage.element,
      commands: this.#commands,
      words,
    });
  }

  get words(): Messages {
    return this.#words;
  }

  /** For a widget that is the whole page. No notes are around it to want a swipe, the wheel or the keys. */
  ownPage(): void {
    this.stage.ownPage();
    this.#takePageKeys();
  }

  set isVisible(isVisible: boolean) {
    this.#isVisible = this.#player.isVisible = isVisible;
    if (isVisible) this.restyle();
  }

  /** The host's colours, font or language may have changed. */
  restyle(): void {
    this.#isOnDark = undefined;
    this.#measuredFor = "";
    this.stage.forgetColors();
    this.#invalidate();
  }

  /** The current step as a standalone figure. */
  toSVG(options: FigureOptions = {}): string {
    this.render();
    return this.model.toSVG(
      { ...this.stage.figureLook(), ...this.annotations(this.model, options) },
      this.title,
    );
  }

  get title(): string {
    return this.model.setting("label") ?? this.#words.maze;
  }

  /** The legend and the caption that a figure of any model is to carry. */
  annotations(model: Model, { legend, caption }: FigureOptions): Pick<Look, "legend" | "caption"> {
    const { view } = model;
    if (!view) return {};
    const words = this.#words;
    const ownCaption = () => model.setting("label") ?? narrate(words, model, view).text;
    return {
      legend: legend ? legendEntries({ state: model, words }, view) : undefined,
      caption: typeof caption === "string" ? caption : caption ? ownCaption() : undefined,
    };
  }

  /** How any model is drawn for paper, whatever this widget's theme. */
  paperLook({ view }: Model): Look {
    const titles = view?.lanes.map(({ algorithm }) => this.#words.algorithms[algorithm]) ?? [];
    return { colors: this.stage.lightColors(), titles };
  }

  /** On paper the canvas gives way to a light vector figure, which exists also for a widget off screen. */
  set isPrinting(isPrinting: boolean) {
    this.#isPrinting = isPrinting;
    this.render();
    this.stage.showFigure(isPrinting && this.model.board ? this.toSVG() : undefined);
    if (!isPrinting) this.restyle();
  }

  #follow(news: News): void {
    if (news === "loaded") this.#measuredFor = "";
    if (news === "loaded" || news === "edited") this.#restIfLarge();
    if (["edited", "sought", "ended", "refused"].includes(news)) this.#announcesNarration = true;
    if (news === "progressed") this.#refreshSoon();
    if (news === "changed") this.#invalidate();
  }

  #invalidate(): void {
    this.#needsPaint = true;
    this.#refreshSoon();
  }

  /** Reading or writing a large maze is enough for one task, so rendering waits for the next. */
  #restIfLarge(): void {
    if (this.#isStale || !this.model.isLarge) return;
    this.#isStale = true;
    setTimeout(() => this.#refresh());
  }

  #refreshSoon(): void {
    if (!this.#isStale) queueMicrotask(() => this.#refresh());
    this.#isStale = true;
  }

  #refresh(): void {
    this.#isStale = false;
    try {
      // Text on a canvas forces a layout if the DOM has changed, so painting goes first where it can.
      if (this.#measuredFor === this.#setup()) this.#paint();
      this.render();
      this.#paint();
    } catch (thrown) {
      // With no board left, it is the message itself that failed.
      if (!this.model.board) throw thrown;
      this.model.fail(thrown);
    }
    this.#reporter.report();
  }

  #paint(): void {
    const { board } = this.model;
    this.stage.titles = paneTitles(this.#words, this.model);
    if (board && this.#isVisible && this.#needsPaint) this.stage.paint(board);
    this.#needsPaint = false;
  }

  /** All in the scene that the canvas's size, colours and titles depend on. */
  #setup(): string {
    const { model } = this;
    const { rows, cols, graph, lanes = [] } = model.view ?? {};
    return [
      rows,
      cols,
      graph?.size,
      model.view?.quiz?.replay !== undefined,
      lanes.map(({ algorithm }) => algorithm),
      model.setting("theme"),
      model.setting("lang"),
      model.inputs.isPresenting,
    ].join();
  }

  /** Brings the DOM and the board's geometry up to date. */
  render(): void {
    const { model, stage } = this;
    const { view, board } = model;
    const words = inScene(messagesFor(model.setting("lang") || inheritedLanguage(this.host)), model);
    this.#words = words;
    this.#isOnDark ??= isOnDark(this.root);
    const theme = model.settingOrDefault("theme").toLowerCase();
    const isDark = !this.#isPrinting && (theme === "auto" ? this.#isOnDark : theme === "dark");
    if (isDark !== this.#isDark) stage.forgetColors();
    this.#isDark = isDark;
    stage.titles = paneTitles(words, model);
    if (this.#reporter.hasNewVerdict) this.#announcesNarration = true;
    if (this.#announcesNarration && view && !view.isSearching) {
      this.#announcement = `${this.#cursorNote()}${narrate(words, model, view).text}`;
      this.#announcesNarration = false;
    }
    const context = { state: model, words, commands: this.#commands, isPreview: this.isPreview };
    const standsOut = isDark !== this.#isOnDark;
    const { hasRoomBeside } = stage;
    const hadFocus = this.root.activeElement === stage.element;
    render(
      frame(context, {
        stage: stage.element,
        probes: stage.probes,
        isDark,
        standsOut,
        announcement: this.#announcement,
        hasRoomBeside,
      }),
      this.root,
    );
    // Going to the lecture's layout and back moves the board, which would drop its focus.
    if (hadFocus && !this.root.activeElement) this.#commands.focusBoard();

    if (board && this.#measuredFor !== this.#setup()) {
      this.#measuredFor = this.#setup();
      stage.requestHeight(board);
      stage.measure(board);
      if (stage.hasRoomBeside !== hasRoomBeside) this.render();
    }
  }

  /** After an edit by keyboard, the cell is read out before the result. */
  #cursorNote(): string {
    const isByKey = this.#reporter.hasQueued("change") && this.stage.element.matches(":focus-visible");
    return isByKey ? `${this.#announcement} ` : "";
  }
}
