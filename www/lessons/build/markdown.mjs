// Markdown to HTML. A `maze` fence comes out as any Markdown tool writes it, for mazewalk.js to bring to life.
import { Marked, Renderer } from "marked";
import { readFence } from "./course.mjs";
import { escapeHtml } from "./html.mjs";
import { traceTable } from "./trace-table.mjs";

/**
 * @param {string} scene
 * @param {import("./words.mjs").Words} words
 */
function figure(scene, words) {
  return `<div class="figure${readFence(scene).keys.exercise ? " exercise" : ""}">
<pre><code class="language-maze">${escapeHtml(scene)}</code></pre>
<div class="reuse">
<details><summary>${words.source}</summary><pre>${escapeHtml(`\`\`\`maze\n${scene}\n\`\`\``)}</pre></details>
<a href="../../index.html" data-scene="${escapeHtml(scene)}">${words.open}</a>
</div>
</div>\n`;
}

/** @param {string} text */
function diff(text) {
  const lines = text.split("\n").map((line) => {
    const tag = { "-": "del", "+": "ins" }[line.charAt(0)] ?? "span";
    return `<${tag}>${escapeHtml(line)}</${tag}>`;
  });
  return `<pre class="diff"><code>${lines.join("")}</code></pre>\n`;
}

/**
 * A `trace` fence runs on the maze of the figure before it.
 * @param {import("marked").Token[]} tokens
 * @param {import("./words.mjs").Words} words
 */
export function renderBlocks(tokens, words) {
  /** @type {string[]} */
  let grid = [];
  let parts = 0;
  const marked = new Marked({
    renderer: {
      // Numbered, so that a link to a section serves both languages.
      heading({ tokens, depth }) {
        return depth === 2 && `<h2 id="part-${++parts}">${this.parser.parseInline(tokens)}</h2>\n`;
      },
      code({ lang, text }) {
        if (lang === "diff") return diff(text);
        if (lang === "trace") return traceTable(readFence(text).keys, grid, words);
        if (lang !== "maze") return false;
        grid = readFence(text).rows;
        return figure(text, words);
      },
      // "g = 10" stays on one line.
      text(token) {
        return Renderer.prototype.text.call(this, token).replace(/\s=\s/g, "&nbsp;=&nbsp;");
      },
      // The sources link to one another, so that they also read well in the repository.
      link({ href, tokens }) {
        return `<a href="${escapeHtml(href.replace(/\.md$/, ".html"))}">${this.parser.parseInline(tokens)}</a>`;
      },
    },
  });
  return marked.parser(tokens);
}

/**
 * A source begins with its title and a sentence that sums it up.
 * @param {import("./course.mjs").Source} source
 */
export function outline({ name, tokens }) {
  const [heading, summary, ...body] = tokens.filter(({ type }) => type !== "space");
  if (heading?.type !== "heading" || summary?.type !== "paragraph")
    throw new Error(`${name}.md must begin with a heading and a paragraph.`);
  const inline = (/** @type {string} */ text) => new Marked().parseInline(text, { async: false });
  return { name, title: inline(heading.text), summary: inline(summary.text), body };
}
