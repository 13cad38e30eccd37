// Colours in browsers that are older, or that guard their user's privacy.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { expectPaint, folder, MAZE, open, visit } from "./notes.mjs";

const built = (file) => readFileSync(join(folder, file), "utf8");

describe("colours", () => {
  test("nothing built needs light-dark(), or user-select without its prefix", () => {
    for (const file of ["mazewalk.js", "page.css", "embed.css", "lessons/lessons.css"]) {
      assert.doesNotMatch(built(file), /light-dark\(/, file);
      const count = (pattern) => built(file).match(pattern)?.length ?? 0;
      assert.equal(count(/-webkit-user-select:/g), count(/[{;]user-select:/g), file);
    }
    assert.match(built("mazewalk.js"), /-webkit-user-select:/);
  });

  test("what stands in for light-dark() follows the theme and the reader's preference", async (t) => {
    const [light, dark] = ["rgb(255, 255, 255)", "rgb(20, 24, 31)"];
    for (const address of ["index.html", "embed.html", "lessons/en/index.html"]) {
      const page = await visit(t, address, { colorScheme: "dark" });
      const paperUnder = (theme) =>
        page.locator("html").evaluate((html, name) => {
          html.dataset.theme = name;
          return getComputedStyle(html).backgroundColor;
        }, theme);
      const papers = [await paperUnder("light"), await paperUnder("dark"), await paperUnder("auto")];
      await page.emulateMedia({ colorScheme: "light" });
      assert.deepEqual([...papers, await paperUnder("auto")], [light, dark, dark, light], address);
    }
  });

  test("the board takes any CSS colour, and reads none back from a canvas", async (t) => {
    const colors = {
      "hsl(120 100% 25%)": "rgb(0, 128, 0)",
      "oklch(0.62796 0.25768 29.234)": "rgb(255, 0, 0)",
      "rgb(0 0 0 / 20%)": "rgb(204, 204, 204)",
    };
    const widgets = Object.keys(colors).map(
      (color) => `<maze-walk style="--mazewalk-wall: ${color}; height: 250px">${MAZE}</maze-walk>`,
    );
    // As Firefox does under privacy.resistFingerprinting, but not to the board itself, which the test reads.
    const scramble = () => {
      const { getImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.getImageData = function (...area) {
        const image = getImageData.apply(this, area);
        if (!this.canvas.isConnected) image.data.fill(77);
        return image;
      };
    };
    const page = await open(t, widgets.join(""), { prepare: scramble });
    for (const [at, rgb] of Object.values(colors).entries())
      await expectPaint(page.locator("maze-walk").nth(at), [0, 1], rgb);
  });
});
