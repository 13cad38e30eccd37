// Rust says what it found as typed values. Each language has a catalogue of sentences for them.

/** A sentence for each kind of a union that Rust generates, so that a missing one does not compile. */
export type Catalogue<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (detail: Extract<Union, { kind: Kind }>) => string;
};

export const isChinese = (language: string) => /^zh\b/i.test(language);

/** Any language but Chinese gets the English. */
export const inLanguage = <Words>(language: string, words: { en: Words; zh: Words }): Words =>
  isChinese(language) ? words.zh : words.en;

export const word = <Union extends { kind: string }>(catalogue: Catalogue<Union>, found: Union): string =>
  catalogue[found.kind as Union["kind"]](found as never);
