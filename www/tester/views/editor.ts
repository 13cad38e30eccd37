// The code editor, which is CodeMirror.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Runnable } from "../running/sandbox.ts";

const GRAMMARS = {
  javascript: [javascriptLanguage, indentUnit.of("  ")],
  python: [pythonLanguage, indentUnit.of("    ")],
};

/** Carries the position of the line at fault. */
const blame = StateEffect.define<number | undefined>();

const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(blame));
    if (effect?.value !== undefined)
      return Decoration.set(Decoration.line({ class: "blamed" }).range(effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Listeners {
  write(code: string): void;
  run(): void;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #listeners: Listeners;
  #setup = "";

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  /** The editor's element. Unless it holds this program already, it starts afresh, with nothing to undo. */
  show(language: Runnable, code: string, label: string): HTMLElement {
    const setup = `${language} ${label}`;
    const doc = this.#view.state.toText(code);
    if (setup === this.#setup && doc.eq(this.#view.state.doc)) return this.#view.dom;
    this.#setup = setup;
    const run = () => {
      this.#listeners.run();
      return true;
    };
    const extensions = [
      GRAMMARS[language],
      lineNumbers(),
      history(),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      blamedLine,
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      // The tab index tells checkers that the scrolling part can be reached by keyboard.
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys", tabindex: "0" }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && this.#listeners.write(String(state.doc)),
      ),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
    return this.#view.dom;
  }

  /** As an edit, which can be undone. */
  replace(code: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
    this.#view.focus();
  }

  markLine(line: number | undefined): void {
    const { doc } = this.#view.state;
    const from = line ? doc.line(Math.min(line, doc.lines)).from : undefined;
    this.#view.dispatch({
      effects: [blame.of(from), ...(from === undefined ? [] : [EditorView.scrollIntoView(from)])],
    });
  }
}
