// The examples of docs/widget.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { eventually, open, visit } from "./notes.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const guide = read("docs/widget.md");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

describe("docs/widget.md", () => {
  test("its scenes, elements and script work", async (t) => {
    const fences = blocks("maze").map((scene) => `<pre><code class="language-maze">${scene}</code></pre>`);
    const elements = blocks("html").filter((html) => html.includes("<maze-walk"));
    assert.ok(fences.length > 0 && elements.length > 0);
    const page = await open(t, [...fences, ...elements].join(""));
    const solved = await page
      .locator("maze-walk")
      .evaluateAll((all) => all.map(({ solution }) => solution?.paths.length > 0));
    assert.deepEqual(solved, Array(fences.length + elements.length).fill(true));
    assert.equal(await page.locator("output").textContent(), "4 steps");
  });

  test("its iframes and its link open the scene that it says", async (t) => {
    const iframes = blocks("html").filter((html) => html.includes("<iframe"));
    const addresses = iframes.flatMap((html) =>
      [...html.matchAll(/src="(.*?)"/g)].map(([, address]) => address),
    );
    assert.equal(addresses.length, 2);
    const script = `${blocks("js")[0]}export default link;`;
    const { default: link } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    for (const address of [...addresses, link]) {
      const widget = (await visit(t, address)).locator("maze-walk");
      await eventually(
        () => widget.evaluate(({ value }) => value.split("\n").slice(-3).join("/")),
        "S#G/.../",
      );
    }
  });

  test("it names every scene key and CSS variable, and sets hosts up as the examples do", () => {
    const keys = [...read("crates/formats/src/scene/keys.rs").matchAll(/^ {8}\w+ = "(.+)",$/gm)].map(
      ([, key]) => key,
    );
    const variables = read("www/element/styles/theme.css").match(/--mazewalk-[a-z]+/g);
    assert.ok(keys.length > 0);
    for (const name of [...keys, ...variables]) assert.ok(guide.includes(`\`${name}\``), name);
    const settings = { toml: "mdbook/book.toml", yaml: "mkdocs/mkdocs.yml", python: "sphinx/conf.py" };
    for (const [language, file] of Object.entries(settings)) {
      const example = read(`www/examples/${file}`);
      for (const line of blocks(language)[0].split("\n")) assert.ok(example.includes(line), line);
    }
  });
});
