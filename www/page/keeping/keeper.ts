// Saves every edit. A run of edits to one maze is a draft, of which only the last state is kept. Replacing the maze
// ends the draft, so what was there stays under Open.
import { encoding } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { warn } from "../notices.ts";
import { saveFile } from "../sharing/share.ts";
import { newName } from "../storage.ts";
import { shelve } from "./shelf.ts";

export interface Edit {
  text: string;
  /** An untouched example or generated maze. It can be made again, so it must push no work off the shelf. */
  isStock: boolean;
}

export class Keeper {
  readonly #onEncoded: (text: string, word: string) => void;
  #draft = newName();
  /** The draft's last state, encoded, unless that is stock. */
  #work?: string;
  /** The last work that was replaced. */
  #replaced?: string;
  /** The save under way. A small scene is done in one slice. */
  #saving?: { edit: Edit; slices: ReturnType<typeof encoding> };
  #timer?: ReturnType<typeof setTimeout>;
  #retractWarning?: () => void;

  constructor(onEncoded: (text: string, word: string) => void) {
    this.#onEncoded = onEncoded;
  }

  /** Whether closing the tab would lose the scene. */
  get isAtRisk(): boolean {
    return this.#retractWarning !== undefined;
  }

  /** Takes on a scene from an earlier visit, which other tabs may since have pushed off the shelf. */
  adopt(word: string): void {
    this.#work = word;
  }

  save(edit: Edit): void {
    this.#saving = { edit, slices: encoding(edit.text) };
    this.#saveSlice();
  }

  /** Finishes the save under way. */
  flush(): void {
    while (this.#saving) this.#saveSlice();
  }

  /** To be called when the maze is replaced, before the new one is saved. */
  endDraft(): void {
    this.flush();
    if (this.#work === undefined) return;
    this.#shelve(this.#work);
    [this.#replaced, this.#work, this.#draft] = [this.#work, undefined, newName()];
  }

  #saveSlice(): void {
    clearTimeout(this.#timer);
    if (!this.#saving) return;
    const { edit, slices } = this.#saving;
    try {
      const { done, value: word } = slices.next();
      if (!done) {
        this.#timer = setTimeout(() => this.#saveSlice());
        return;
      }
      this.#work = edit.isStock ? undefined : word;
      this.#shelve(word, edit.isStock ? this.#replaced : undefined);
      this.#onEncoded(edit.text, word);
    } catch {
      this.#warnOfRisk();
    }
    this.#saving = undefined;
  }

  #shelve(word: string, spared?: string): void {
    const saved = shelve(word, this.#draft, spared);
    if (!saved) {
      this.#warnOfRisk();
      return;
    }
    this.#retractWarning?.();
    this.#retractWarning = undefined;
    if (saved.dropped > 0) warn(pageMessages().madeRoom(saved.dropped));
  }

  #warnOfRisk(): void {
    const words = pageMessages();
    this.#retractWarning ??= warn(words.notSaved, [words.share.save, saveFile]);
  }
}
