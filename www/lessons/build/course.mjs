// The course as its Markdown sources have it.
import { readdirSync, readFileSync } from "node:fs";
import { Lexer } from "marked";

/** @typedef {"en" | "zh"} Language */
/** @typedef {{ name: string, tokens: import("marked").Token[] }} Source */

/** @type {Language[]} */
export const LANGUAGES = ["en", "zh"];

/**
 * The contents page, and the lessons in the order of their file names.
 * @param {Language} language
 */
export function readCourse(language) {
  const folder = new URL(`../${language}/`, import.meta.url);
  /** @type {(name: string) => Source} */
  const read = (name) => ({ name, tokens: Lexer.lex(readFileSync(new URL(`${name}.md`, folder), "utf8")) });
  const names = readdirSync(folder).flatMap((file) => /^(\d.*)\.md$/.exec(file)?.[1] ?? []);
  return { contents: read("index"), lessons: names.sort().map(read) };
}

/**
 * Splits the body of a `maze` or `trace` fence into its `key: value` lines and the rest.
 * @param {string} text
 * @returns {{ keys: Record<string, string>, rows: string[] }}
 */
export function readFence(text) {
  const keys = [...text.matchAll(/^([a-z-]+): (.*)$/gm)].map(([, key, value]) => [key, value]);
  return { keys: Object.fromEntries(keys), rows: text.split("\n").filter((line) => !line.includes(":")) };
}
