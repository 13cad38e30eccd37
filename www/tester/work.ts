// What the student has chosen and written, and where it is kept.
import { decodeScene, encodeScene, LinkError } from "../page/link.ts";
import { attempt } from "../page/storage.ts";
import type { TestOptions } from "../teach/testing/types.ts";
import type { Runnable } from "./running/sandbox.ts";

export const LANGUAGES = { javascript: "JavaScript", python: "Python", c: "C", cpp: "C++", java: "Java" };
export type Language = keyof typeof LANGUAGES;

export const isRunnable = (language: Language): language is Runnable =>
  language === "javascript" || language === "python";

export type Rules = Required<TestOptions>;

export interface Choices extends Rules {
  language: Language;
}

const VALUES: { [Key in keyof Choices]: Choices[Key][] } = {
  language: Object.keys(LANGUAGES) as Language[],
  costs: [false, true],
  diagonal: ["never", "no-corner-cutting", "one-corner", "always"],
  moveCost: ["sqrt2", "uniform", "10-14"],
};

/** Whatever is missing or unknown gets its first value. */
function choicesIn(stored: unknown): Choices {
  const pick = <Key extends keyof Choices>(key: Key) =>
    (VALUES[key].find((value) => value === Object(stored)[key]) ?? VALUES[key][0]) as Choices[Key];
  return {
    language: pick("language"),
    costs: pick("costs"),
    diagonal: pick("diagonal"),
    moveCost: pick("moveCost"),
  };
}

export interface Work {
  /** It came in a link, and is not the student's own. */
  isLinked: boolean;
  choices: Choices;
  /** For a language that runs here its program, and for the others a program's output. */
  texts: Partial<Record<Language, string>>;
}

const keyOf = (name: string) => `mazewalk:test:${name}`;

/** A tab prefers its own copy, so that a reload never brings it another tab's program. */
const recall = (name: string) =>
  attempt(() => sessionStorage.getItem(keyOf(name)) ?? localStorage.getItem(keyOf(name))) ?? undefined;

function remember(name: string, value: string): boolean {
  const store = () => [sessionStorage, localStorage].map((storage) => storage.setItem(keyOf(name), value));
  return attempt(store) !== undefined;
}

export function ownWork(): Work {
  const texts = Object.fromEntries(VALUES.language.map((language) => [language, recall(language)]));
  return { isLinked: false, choices: choicesIn(attempt(() => JSON.parse(recall("choices") ?? ""))), texts };
}

/** Throws a LinkError. */
export function linkedWork(fragment: string): Work {
  const text = decodeScene(fragment);
  const linked = attempt(() => JSON.parse(text));
  if (typeof linked?.code !== "string") throw new LinkError("damaged");
  const choices = choicesIn(linked);
  return { isLinked: true, choices, texts: { [choices.language]: linked.code } };
}

export const linkTo = (choices: Choices, code: string) =>
  new URL(`#${encodeScene(JSON.stringify({ ...choices, code }))}`, location.href).href;

/** Returns whether it could. Linked work stays in the address, so that it never replaces the student's own. */
export function save({ isLinked, choices, texts }: Work): boolean {
  const text = texts[choices.language];
  if (isLinked) {
    const replace = () => {
      history.replaceState(null, "", linkTo(choices, text ?? ""));
      return true;
    };
    return attempt(replace) ?? false;
  }
  return (
    remember("choices", JSON.stringify(choices)) && (text === undefined || remember(choices.language, text))
  );
}
