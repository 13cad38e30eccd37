import type { Marked } from "#rust/Marked.ts";
import { en } from "./marking-en.ts";
import { zh } from "./marking-zh.ts";
import { inLanguage, word } from "./wording.ts";

/** A sentence on what was found and its likely reason, and one on how the answer was read. */
export function describeMarked(
  { finding, hint, read, coordinates, isGraph }: Marked,
  language: string,
): string {
  const words = inLanguage(language, { en, zh })(isGraph);
  const verdict = words.verdict(word(words.findings, finding), hint && word(words.hints, hint));
  const parts = read.map((reading) => word(words.readings, reading));
  return parts.length > 0
    ? verdict + words.read(parts, coordinates && words.coordinates(coordinates))
    : verdict;
}
