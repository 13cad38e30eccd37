// A failure in words: what happened on its maze, the usual reason, and where the course explains it.
import type { Cause } from "#rust/Cause.ts";
import type { TestFailure } from "#rust/TestFailure.ts";
import type { TestMistake } from "#rust/TestMistake.ts";
import { inLanguage, word } from "../words/wording.ts";
import { en, type TestWords } from "./en.ts";
import { zh } from "./zh.ts";

export type Section = keyof TestWords["sections"];

/** Each section's lesson, and its place among that lesson's headings. */
export const SECTIONS: Record<Section, [lesson: string, part: number]> = {
  queue: ["1-getting-out", 1],
  wayBack: ["1-getting-out", 2],
  notShort: ["3-depth-first", 2],
  bfsFails: ["4-costs", 1],
  cheapestFirst: ["4-costs", 2],
  estimates: ["5-a-star", 1],
  notVisited: ["6-mistakes", 1],
  squeezing: ["6-mistakes", 4],
  swapped: ["6-mistakes", 5],
};

const TAUGHT_IN: Partial<Record<TestMistake["kind"] | Cause, Section>> = {
  "never-marks": "notVisited",
  "endless-loop": "queue",
  "too-slow": "queue",
  "start-is-goal": "queue",
  unreachable: "wayBack",
  backward: "wayBack",
  "omits-ends": "wayBack",
  "lists-visits": "wayBack",
  "counts-cells": "wayBack",
  "one-too-few": "wayBack",
  "counts-visits": "queue",
  "charges-start": "bfsFails",
  "charges-cell-left": "bfsFails",
  swapped: "swapped",
  "cuts-corners": "squeezing",
  "ignores-costs": "bfsFails",
  "stack-for-queue": "notShort",
  "stops-when-added": "cheapestFirst",
  "never-improves": "cheapestFirst",
  overestimates: "estimates",
  "not-cheapest": "cheapestFirst",
  "wrong-ends": "wayBack",
};

export interface Explanation {
  finding: string;
  reason?: string;
  /** `href` is relative to the site. */
  lesson?: { title: string; href: string };
}

export const testWords = (language: string) => inLanguage(language, { en, zh });

export function explain({ finding, mistake, cause }: TestFailure, language: string): Explanation {
  const words = testWords(language);
  const section = TAUGHT_IN[mistake?.kind ?? cause];
  const lessonOf = (section: Section) => {
    const [lesson, part] = SECTIONS[section];
    return { title: words.sections[section], href: `lessons/${words.folder}/${lesson}.html#part-${part}` };
  };
  return {
    finding: word(words.findings, finding),
    reason: mistake ? word(words.mistakes, mistake) : words.causes[cause],
    lesson: section && lessonOf(section),
  };
}
