// The pages of one language. Every address is relative and names a file, so they work from any folder.
import { readCourse } from "./course.mjs";
import { outline, renderBlocks } from "./markdown.mjs";
import { WORDS } from "./words.mjs";

/** @typedef {ReturnType<typeof outline>} Outline */

/**
 * @param {import("./course.mjs").Language} language
 * @param {Outline} page
 * @param {{ eyebrow: string, body: string }} parts
 */
function frame(language, { name, title, summary }, { eyebrow, body }) {
  const other = language === "en" ? "zh" : "en";
  const [words, { tag, name: otherName }] = [WORDS[language], WORDS[other]];
  return `<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${summary}">
<title>${title} · mazewalk</title>
<link rel="icon" href="../../icon.svg">
<link rel="stylesheet" href="../lessons.css">
<script src="../lessons.js"></script>
<script defer src="../../mazewalk.js"></script>
</head>
<body>
<header>
<nav aria-label="${words.site}">
<a class="home" href="../../index.html"><img src="../../icon.svg" alt="" width="24" height="24">mazewalk</a>
<a href="index.html">${words.course}</a>
<a class="language" href="../${other}/${name}.html" lang="${tag}" hreflang="${tag}">${otherName}</a>
</nav>
</header>
<main data-edited="${words.edited}">
<p class="eyebrow">${eyebrow}</p>
<h1>${title}</h1>
<p class="summary">${summary}</p>
<noscript><p>${words.needsScript}</p></noscript>
${body}</main>
</body>
</html>
`;
}

/**
 * Each page's file name and HTML.
 * @param {import("./course.mjs").Language} language
 * @returns {[string, string][]}
 */
export function renderPages(language) {
  const words = WORDS[language];
  const course = readCourse(language);
  const [contents, lessons] = [outline(course.contents), course.lessons.map(outline)];

  const entries = lessons.map(
    ({ name, title, summary }) =>
      `<li><a href="${name}.html"><b>${title}</b> <span>${summary}</span></a></li>`,
  );
  const list = `<ol class="contents">\n${entries.join("\n")}\n</ol>\n`;
  const body = renderBlocks(contents.body, words).replace("<!-- lessons -->", () => list);

  /** @type {(rel: "prev" | "next", lesson?: Outline) => string} */
  const turn = (rel, lesson) => {
    const [hint, href, text] =
      rel === "prev"
        ? [words.previous, "index.html", words.contents]
        : [words.next, "../../index.html", words.editor];
    return lesson
      ? `<a class="${rel}" rel="${rel}" href="${lesson.name}.html"><small>${hint}</small> ${lesson.title}</a>`
      : `<a class="${rel}" href="${href}">${text}</a>`;
  };
  /** @type {(lesson: Outline, at: number) => [string, string]} */
  const lessonPage = (lesson, at) => {
    const turns = turn("prev", lessons[at - 1]) + turn("next", lessons[at + 1]);
    const body = `${renderBlocks(lesson.body, words)}<nav class="turns" aria-label="${words.turning}">${turns}</nav>\n`;
    return [`${lesson.name}.html`, frame(language, lesson, { eyebrow: words.lesson(at + 1), body })];
  };
  return [
    ["index.html", frame(language, contents, { eyebrow: words.course, body })],
    ...lessons.map(lessonPage),
  ];
}
