// www/examples, each set up as its first line says and built with its real tool.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { eventually, expectPaint, folder, frames, middle, visit, WALL } from "./notes.mjs";
import { execute, mdbook, python } from "./tools.mjs";

function copyExample(name, scriptFolder = "") {
  const cwd = join(folder, name);
  cpSync(join(root, "www", "examples", name), cwd, { recursive: true });
  cpSync(join(folder, "mazewalk.js"), join(cwd, scriptFolder, "mazewalk.js"));
  return cwd;
}

const expectTheme = (widget, theme) => expectPaint(widget, [1, 1], WALL[theme]);
const rowsOf = (widget) => widget.evaluate(({ value }) => value.trim().split("\n").slice(-5));

/** Every example opens on the same figure. */
async function firstFigure(page) {
  const widget = page.locator("maze-walk").first();
  await expectTheme(widget, "light");
  assert.equal(await widget.locator("figcaption").textContent(), "Breadth-first search");
  assert.equal(await widget.evaluate(({ step }) => step), 12);
  assert.equal(await page.locator("pre").count(), 0);
  return widget;
}

/** Edits by mouse and by keys that hosts use too. `hostState` must not change meanwhile. */
async function editQuietly(page, widget, hostState = () => {}) {
  const state = async () => [page.url(), await page.evaluate(() => scrollY), await page.evaluate(hostState)];
  const before = await state();
  const { x, y } = await middle(widget, [4, 3]);
  await page.mouse.click(x, y);
  assert.equal((await rowsOf(widget))[4], "#..#..#G");
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "s", ..."nfbo/.,", "Escape"])
    await page.keyboard.press(key);
  await frames(page);
  assert.equal((await rowsOf(widget))[4], "#..#S.#G");
  assert.deepEqual(await state(), before);
  assert.ok(await widget.evaluate((element) => element.matches(":focus-within")));
  await widget.locator(".stage").blur();
}

/** The key that the board kept does turn the page once the board is left. */
async function turnToExercise(page, key) {
  await page.keyboard.press(key);
  await page.waitForURL(/exercise/);
  await page.locator("maze-walk").getByRole("group", { name: "Exercise" }).waitFor();
}

describe("the examples", () => {
  test("plain HTML, from file://", async (t) => {
    const page = await visit(t, pathToFileURL(join(copyExample("html"), "index.html")));
    const widget = await firstFigure(page);
    assert.equal(await page.locator("maze-walk").count(), 2);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectTheme(widget, "dark");
    await editQuietly(page, widget);
  });

  test("mdBook", async (t) => {
    await execute(await mdbook(), ["build"], { cwd: copyExample("mdbook") });
    const page = await visit(t, "mdbook/book/");
    const widget = await firstFigure(page);
    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Navy" }).click();
    await page.keyboard.press("Escape");
    await expectTheme(widget, "dark");
    await editQuietly(page, widget, () => document.querySelector("input[type=search]").checkVisibility());
    await turnToExercise(page, "ArrowRight");
  });

  test("MkDocs Material", async (t) => {
    await execute(await python(), ["-m", "mkdocs", "build", "--strict"], {
      cwd: copyExample("mkdocs", "docs"),
    });
    const page = await visit(t, "mkdocs/site/");
    const widget = await firstFigure(page);
    await page.getByTitle("Dark").click();
    await expectTheme(widget, "dark");
    await editQuietly(page, widget, () => document.querySelector("#__search").checked);
    await turnToExercise(page, "n");
  });

  test("Sphinx, from Markdown and from reStructuredText", async (t) => {
    const cwd = copyExample("sphinx", "_static");
    await execute(await python(), ["-m", "sphinx", "--fail-on-warning", ".", "_build"], { cwd });
    const page = await visit(t, "sphinx/_build/");
    await editQuietly(page, await firstFigure(page));
    await turnToExercise(page, "ArrowRight");
  });

  test("reveal.js, on enlarged slides", async (t) => {
    const library = join("node_modules", "reveal.js", "dist");
    cpSync(join(root, library), join(copyExample("reveal"), library), { recursive: true });
    const page = await visit(t, "reveal/", { viewport: { width: 1600, height: 1000 } });
    const widget = await firstFigure(page);
    assert.ok((await page.evaluate(() => Reveal.getScale())) > 1.3);
    await editQuietly(page, widget, () => [Reveal.getState(), Reveal.isPaused()]);

    const second = page.locator("maze-walk").nth(1);
    assert.equal(await second.evaluate(({ step }) => step), 0, "autoplay waits for its slide");
    await page.keyboard.press("ArrowRight");
    await expectPaint(second, [1, 4], WALL.dark);
    await eventually(() => second.evaluate(({ step }) => step > 0), true);
    const fits = (element) => element.getBoundingClientRect().bottom <= innerHeight;
    await eventually(() => second.evaluate(fits), true);
  });

  test("reveal.js keeps a tall maze's buttons on its slide, and a fence's classes", async (t) => {
    const [cwd, library] = [copyExample("reveal"), join("node_modules", "reveal.js", "dist")];
    cpSync(join(root, library), join(cwd, library), { recursive: true });
    const maze = `S.........\n${"..........\n".repeat(8)}.........G`;
    const fence = (after) =>
      `<section data-markdown><textarea data-template>## A heading\n\n\`\`\`maze\n${maze}\n\`\`\`\n${after}</textarea></section>`;
    const slides = [
      fence(""),
      fence('<!-- .element: class="r-stretch" -->'),
      `<section><h2>A heading</h2><maze-walk label="A caption">${maze}</maze-walk><p>A remark</p></section>`,
    ];
    const example = readFileSync(join(cwd, "index.html"), "utf8");
    writeFileSync(join(cwd, "tall.html"), example.replace(/<section.*<\/section>/s, slides.join("")));
    const page = await visit(t, "reveal/tall.html", { viewport: { width: 1280, height: 720 } });
    const fillsSlide = (element) => {
      const deck = element.closest(".slides").getBoundingClientRect();
      const last = element.closest("section").lastElementChild.getBoundingClientRect();
      const buttons = element.shadowRoot.querySelector(".transport").getBoundingClientRect();
      return [Math.max(last.bottom, buttons.bottom) <= deck.bottom + 1, element.cellRect([0, 0]).width > 20];
    };
    for (const at of slides.keys()) {
      const widget = page.locator("maze-walk").nth(at);
      await widget.waitFor({ state: "attached" });
      await page.evaluate((index) => Reveal.slide(index), at);
      await frames(page);
      await eventually(() => widget.evaluate(fillsSlide), [true, true]);
    }
    assert.equal(await page.locator("maze-walk.r-stretch").count(), 1);
  });
});
