// The Markdown carries no annotations. Instead every number in it, in digits or in words, must be the next of
// those in facts.mjs, so one that is wrong, added or dropped fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Lexer } from "marked";
import { LANGUAGES, readCourse, readFence } from "../../www/lessons/build/course.mjs";
import { FACTS } from "./facts.mjs";
import { fences, figuresOf } from "./figure.mjs";

const ENGLISH = "two three four five six seven eight nine ten".split(" ");
const CHINESE = [..."二三四五六七八九十"];
const WORD_VALUES = new Map([
  ...[ENGLISH, CHINESE].flatMap((words) => words.map((word, at) => [word, at + 2])),
  ["两", 2],
]);
/** These match no fact, and so must be written in digits. "One" and "一" are left alone, being articles too. */
const OTHER_WORDS =
  "zero|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|twice|dozen|hundred|thousand|[a-z]+illion";
/** A node or a path is in italics, as in *S–A–G*. */
const NODES = String.raw`(?<=(?<!\*)\*)[A-Z](?:–[A-Z])*(?=\*(?!\*))`;
const NUMBER = new RegExp(
  String.raw`${NODES}|\(\d+,\d+\)|\d+(?:[,.]\d+)*|\b(?:${ENGLISH.join("|")}|${OTHER_WORDS})s?\b|[${CHINESE.join("")}两零百千万亿]`,
  "gi",
);

/** What a reader sees of a block. Of a figure that is its label. */
const shownText = ({ lang, text, raw }) =>
  lang === "maze" || lang === "trace" ? readFence(text).keys.label : raw.replace(/\]\(.*?\)/g, "");

const plain = (number) =>
  number.startsWith("(")
    ? number
    : String(WORD_VALUES.get(number.toLowerCase()) ?? number.replaceAll(",", ""));

const written = (fact) => (typeof fact === "object" ? `(${fact.row},${fact.col})` : String(fact));

function checkNumbers(tokens, facts) {
  const blocks = tokens.map(shownText).filter((text) => text.match(NUMBER));
  for (const [at, text] of blocks.entries()) {
    const [quoted, right] = [text.match(NUMBER).map(plain), facts[at]?.map(written)];
    assert.deepEqual(quoted, right, `The solver gives ${right?.join(" ") ?? "nothing"} for: ${text}`);
  }
  assert.equal(blocks.length, facts.length, "Some facts are no longer quoted.");
}

const courses = Object.fromEntries(LANGUAGES.map((language) => [language, readCourse(language)]));

test("a wrong, unchecked or missing number fails", () => {
  const check = (text) => () => checkNumbers(Lexer.lex(text), [[2, { row: 0, col: 1 }, 8512]]);
  for (const text of ["Two at (0,1), and 8,512.", "两个在 (0,1)，共 8,512 条。"]) check(text)();
  for (const text of [
    "Three at (0,1), and 8,512.",
    "三个在 (0,1)，共 8,512 条。",
    "2 at (1,0), and 8,512.",
    "2 at (0,1), and 8,512 of a million.",
    "2 at (0,1), and 8,512.\n\n```maze\nlabel: 7 steps\nSG\n```",
    "Some.",
  ]) {
    assert.throws(check(text), assert.AssertionError, text);
  }
  checkNumbers(Lexer.lex("*A* lies on *S–A–G*."), [["A", "S–A–G"]]);
  assert.throws(
    () => checkNumbers(Lexer.lex("*A* lies on *S–B–G*."), [["A", "S–A–G"]]),
    assert.AssertionError,
  );
});

for (const [language, { contents, lessons }] of Object.entries(courses)) {
  test(`${language}: every number is the solver's`, () => {
    checkNumbers(contents.tokens, [[lessons.length]]);
    for (const lesson of lessons) checkNumbers(lesson.tokens, FACTS[lesson.name](figuresOf(lesson)));
  });

  test(`${language}: every figure has a label, and every lesson ends with an exercise`, () => {
    const kinds = lessons.map((lesson) => {
      for (const { text } of fences(lesson, "maze", "trace")) assert.ok(readFence(text).keys.label, text);
      return readFence(lesson.tokens.findLast(({ type }) => type !== "space").text).keys.exercise;
    });
    assert.deepEqual(new Set(kinds), new Set(["next-cell", "draw-path", "check"]));
  });
}

test("the languages have the same blocks and the same figures", () => {
  const skeleton = ({ name, tokens }) => [
    name,
    ...tokens.map(({ type, text }) => (type === "code" ? text.replace(/^label: .*\n/m, "") : type)),
  ];
  const [en, zh] = [courses.en, courses.zh].map(({ contents, lessons }) =>
    [contents, ...lessons].map(skeleton),
  );
  assert.deepEqual(zh, en);
});
