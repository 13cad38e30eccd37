// Wherever a teacher puts the script and the scene.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/browser.mjs";
import { eventually, expectWorking, folder, frames, MAZE, open, SCRIPT, visit, write } from "./notes.mjs";

const WIDGET = `<maze-walk>${MAZE}</maze-walk>`;
const FENCE = `<pre><code class="language-maze">${MAZE}</code></pre>`;

async function otherOrigin(t, headers) {
  const server = await serve(folder, headers);
  t.after(server.close);
  return server.url;
}

function recordErrors() {
  window.errors = [];
  window.bubbled = 0;
  addEventListener("error", ({ target, detail }) => errors.push([target.id, detail.code]), true);
  addEventListener("error", () => bubbled++);
}

function recordViolations() {
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective));
}

/** Reports arrive in order, so once a picture has been refused, there are no earlier ones to come. */
async function expectViolations(page, directives) {
  await page.evaluate(() => new Image().setAttribute("src", "data:,"));
  await eventually(() => page.evaluate(() => violations), [...directives, "img-src"]);
}

describe("the script", () => {
  test("works from file://, where src says what to do instead", async (t) => {
    const name = write(`${WIDGET}<maze-walk src="scene.txt"></maze-walk>`);
    const page = await visit(t, pathToFileURL(join(folder, name)));
    await expectWorking(page.locator("maze-walk").first());
    assert.match(await page.getByRole("alert").textContent(), /scene\.txt.*put the maze inside the element/);
  });

  test("works from another origin, and twice over", async (t) => {
    const remote = `<script src="${await otherOrigin(t)}mazewalk.js"></script>`;
    const page = await visit(t, write(`${WIDGET}${FENCE}${remote}${SCRIPT}`, ""));
    assert.equal(await page.locator("maze-walk").count(), 2);
    for (const widget of await page.locator("maze-walk").all()) await expectWorking(widget);
    const isSameCopy = () => {
      const widget = document.querySelector("maze-walk");
      try {
        widget.step = "one";
      } catch (error) {
        return error instanceof mazewalk.MazeError;
      }
    };
    assert.equal(await page.evaluate(isSameCopy), true);
  });

  test("works in sandboxed, srcdoc and cross-origin iframes", async (t) => {
    const [inner, srcdoc] = [write(WIDGET), `srcdoc='${SCRIPT}${WIDGET}'`];
    const sandbox = 'sandbox="allow-scripts"';
    const kinds = [
      `src="${inner}" ${sandbox}`,
      srcdoc,
      `${srcdoc} ${sandbox}`,
      `src="${await otherOrigin(t)}${inner}"`,
    ];
    const iframes = kinds.map((kind) => `<iframe ${kind} width="450" height="360"></iframe>`);
    const page = await visit(t, write(iframes.join(""), ""));
    for (const at of kinds.keys())
      await expectWorking(page.locator("iframe").nth(at).contentFrame().locator("maze-walk"));
  });

  test("needs only 'wasm-unsafe-eval' of a Content Security Policy", async (t) => {
    const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
    const origin = await otherOrigin(t, { "content-security-policy": policy });
    const body = `<maze-walk panels="all">${MAZE}</maze-walk><maze-walk compare="bfs astar">${MAZE}</maze-walk>`;
    const page = await visit(t, origin + write(body + FENCE), { prepare: recordViolations });
    await expectWorking(page.locator("maze-walk").first());
    await page.locator(".stage").first().press("?");
    await page.pdf();
    await expectViolations(page, []);
  });

  test("leaves the maze readable where wasm is blocked, and says why", async (t) => {
    const origin = await otherOrigin(t, { "content-security-policy": "default-src 'self'" });
    const page = await visit(t, origin + write(WIDGET + FENCE), { prepare: recordViolations });
    assert.deepEqual(await page.locator("maze-walk pre").allInnerTexts(), [MAZE, MAZE]);
    // One try serves every widget.
    await expectViolations(page, ["script-src"]);
    assert.match(await page.getByRole("alert").first().innerText(), /blocked.*'wasm-unsafe-eval'/);
    assert.equal(
      await page
        .locator("maze-walk")
        .first()
        .evaluate(({ value }) => value),
      MAZE,
    );
  });
});

describe("a scene", () => {
  test("is read when the script in the head runs before the parser reaches it", async (t) => {
    const [first, ...rest] = MAZE.split("\n");
    const body = `<maze-walk id="split"><script>document.currentScript.remove()</script>${first}\n<!-- -->${rest.join("\n")}</maze-walk>`;
    const page = await open(t, body, { prepare: recordErrors });
    await expectWorking(page.locator("#split"));
    assert.deepEqual(await page.evaluate(() => errors), []);
  });

  test("comes from a fence in any Markdown tool's form, also one added later", async (t) => {
    const page = await open(t, '<pre><code class="language-js">let maze;</code></pre>');
    const fences = [
      FENCE,
      `<pre class="maze" id="kept"><button>Copy</button><code>${MAZE}</code></pre>`,
      `<div class="highlight-maze"><div class="highlight"><pre><span></span>${MAZE}\n</pre></div></div>`,
      `<div class="language-maze"><div class="highlight"><pre><code>${MAZE}</code></pre></div></div>`,
      `<maze-walk>${FENCE}</maze-walk>`,
    ];
    await page.evaluate(
      (html) => document.body.insertAdjacentHTML("beforeend", html),
      `<main>${fences.join("")}</main>`,
    );
    const values = await page.locator("maze-walk").evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(values, Array(fences.length).fill(`version: 1\n${MAZE}\n`));
    assert.equal(await page.locator("maze-walk#kept").count(), 1);
    assert.equal(await page.locator("body > pre").textContent(), "let maze;");
  });

  test("comes from src, follows it, and falls back on the content without it", async (t) => {
    writeFileSync(join(folder, "scene.txt"), `\ufeffalgorithm: dfs\n${MAZE}`.replaceAll("\n", "\r\n"));
    const page = await open(t, '<maze-walk id="w" src="scene.txt" algorithm="astar">S.G</maze-walk>', {
      prepare: recordErrors,
    });
    const widget = page.locator("maze-walk");
    await expectWorking(widget);
    assert.match(await page.evaluate(() => w.value), /^algorithm: astar$/m);
    await page.evaluate(() => w.setAttribute("src", "missing.txt"));
    await widget
      .getByText(/missing\.txt \(HTTP 404\)/)
      .first()
      .waitFor();
    assert.deepEqual(await page.evaluate(() => [errors, w.solution]), [[["w", "load-failed"]], null]);
    await page.evaluate(() => w.removeAttribute("src"));
    assert.equal(await page.evaluate(() => w.solution.paths[0].steps), 2);
  });

  test("takes the step and play() that it was given while src was loading", async (t) => {
    for (const name of ["first.txt", "second.txt"]) writeFileSync(join(folder, name), MAZE);
    const early = '<maze-walk id="w" src="first.txt" hidden></maze-walk><script>w.step = 2</script>';
    const page = await visit(t, write(early + SCRIPT, ""));
    const state = () => page.evaluate(() => [w.stepCount, w.step, w.paused]);
    await eventually(state, [7, 2, true]);
    await page.evaluate(() => {
      w.setAttribute("src", "second.txt");
      w.step = 4;
      w.play();
      return new Promise((done) => w.addEventListener("solve", done));
    });
    assert.deepEqual(await state(), [7, 4, false]);
  });

  test("that is bad shows its error in place, harms no other, and can be mended", async (t) => {
    const body = `<maze-walk id="bad">algoritm: bfs\nS.G</maze-walk>${WIDGET}<maze-walk id="worse" mode="quick">S.G</maze-walk>`;
    const page = await open(t, body, { prepare: recordErrors });
    await expectWorking(page.locator("maze-walk").nth(1));
    assert.match(await page.locator("#bad").getByRole("alert").innerText(), /Did you mean "algorithm"/);
    assert.equal(await page.locator("#bad pre").innerText(), "algoritm: bfs\nS.G");
    const expected = ["bad", "worse"].map((id) => [id, "invalid-option"]);
    assert.deepEqual(await page.evaluate(() => [errors, bubbled, bad.solution]), [expected, 0, null]);
    await page.evaluate((maze) => {
      bad.textContent = maze;
      worse.removeAttribute("mode");
    }, MAZE);
    await expectWorking(page.locator("#bad"));
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  test("shows an author's text as text, in the page and in the SVG", async (t) => {
    const text = `</title><b id="bold">1 < 2 & "3" ]]></b>`;
    const page = await open(t, "");
    await page.evaluate((words) => {
      document.body.innerHTML = '<maze-walk id="good"></maze-walk><maze-walk id="bad"></maze-walk>';
      good.textContent = `label: ${words}\nS.G`;
      bad.textContent = `mode: ${words}\nS.G`;
    }, text);
    await frames(page);
    assert.equal(await page.locator("#good figcaption").textContent(), text);
    assert.equal(await page.locator("#bad pre").textContent(), `mode: ${text}\nS.G`);
    assert.equal(await page.locator("#bold").count(), 0);
    const inFigure = () => {
      const figure = new DOMParser().parseFromString(good.toSVG(), "image/svg+xml");
      return [figure.querySelector("title").textContent, figure.querySelector("parsererror, b")];
    };
    assert.deepEqual(await page.evaluate(inFigure), [text, null]);
  });
});
