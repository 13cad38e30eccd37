// embed.html, in the iframe of a learning platform.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { expectPaint, expectWorking, frames, MAZE, visit, WALL, write } from "./notes.mjs";

/** Made as docs/widget.md describes it, with none of the product's code. */
const fragment = (scene) => `#v1.${gzipSync(scene).toString("base64url")}`;

async function embed(t, address, options) {
  const iframe = `<iframe sandbox="allow-scripts" src="embed.html${address}" style="border: 0"></iframe>`;
  const page = await visit(
    t,
    write(iframe, "<style>iframe { width: 600px; height: 400px }</style>"),
    options,
  );
  return [page.frameLocator("iframe"), page];
}

describe("the page for iframes", () => {
  test("takes a scene from a link's fragment, and attributes from the query", async (t) => {
    const [frame] = await embed(
      t,
      `?algorithm=astar&lang=zh&style=color:red${fragment(`algorithm: dfs\nstep: 2\n${MAZE}`)}`,
    );
    const widget = frame.locator("maze-walk");
    await expectWorking(widget);
    const read = (element) => [/^algorithm: (.*)/m.exec(element.value)[1], element.step, element.style.color];
    assert.deepEqual(await widget.evaluate(read), ["astar", 2, ""]);
    assert.match(await frame.locator(".sentence").innerText(), /\p{Script=Han}/u);

    await widget.evaluate((_, hash) => location.replace(hash), fragment(MAZE).slice(0, -4));
    assert.match(await frame.getByRole("alert").innerText(), /\p{Script=Han}/u);
  });

  test("takes a scene from the query, even with its walls unescaped", async (t) => {
    const [frame] = await embed(t, `?scene=${MAZE.replaceAll("\n", "%0A")}&theme=Dark`);
    assert.equal(await frame.locator("maze-walk").evaluate(({ value }) => value), `version: 1\n${MAZE}\n`);
    await expectPaint(frame.locator("maze-walk"), [0, 1], WALL.dark);
    assert.equal(await frame.locator("html").evaluate((html) => getComputedStyle(html).colorScheme), "dark");
  });

  test("is light for a reader who prefers dark, unless the theme is auto", async (t) => {
    const page = await visit(t, `embed.html${fragment(MAZE)}`, { colorScheme: "dark" });
    await expectWorking(page.locator("maze-walk"));
    await page.goto(page.url().replace("#", "?theme=auto#"));
    await expectPaint(page.locator("maze-walk"), [0, 1], WALL.dark);
  });

  test("keeps the maze legible and its parts apart at usual sizes, with and without panels", async (t) => {
    const [frame, page] = await embed(t, fragment(`label: Figure\nS${".........\n.".repeat(7)}........G`));
    const widget = frame.locator("maze-walk");
    const measure = (element, panels) => {
      const box = (selector) => element.shadowRoot.querySelector(selector)?.getBoundingClientRect();
      const lowest = Math.max(box(".transport").bottom, box(".side")?.bottom ?? 0);
      return {
        isLegible: element.cellRect([0, 0]).width >= 10,
        isApart: box(".stage").bottom <= box(".key").top && lowest <= box("figcaption").top,
        fitsAcross: document.documentElement.scrollWidth <= innerWidth,
        showsControls: innerHeight < 400 || box(".transport").bottom <= innerHeight,
        panels,
      };
    };
    for (const [width, height] of [
      [300, 150],
      [375, 640],
      [600, 400],
      [800, 640],
    ]) {
      await page.locator("iframe").evaluate(({ style }, size) => void Object.assign(style, size), {
        width: `${width}px`,
        height: `${height}px`,
      });
      for (const panels of ["none", "all"]) {
        await widget.evaluate((element, names) => element.setAttribute("panels", names), panels);
        await frames(page.frames()[1]);
        const expected = { isLegible: true, isApart: true, fitsAcross: true, showsControls: true, panels };
        assert.deepEqual({ width, ...(await widget.evaluate(measure, panels)) }, { width, ...expected });
      }
    }
  });
});
