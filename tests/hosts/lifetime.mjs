// Many widgets, and widgets that come and go.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  eventually,
  expectPaint,
  expectWorking,
  folder,
  frames,
  MAZE,
  middle,
  open,
  WALL,
} from "./notes.mjs";

function spy() {
  window.memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, parts) {
      const instance = new Instance(...parts);
      memories.push(instance.exports.memory);
      return instance;
    },
  });
  window.painted = new Set();
  for (const name of ["fill", "fillRect", "drawImage"]) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...parts) {
      if (this.canvas.isConnected) painted.add(this.canvas.getRootNode().host.id);
      return original.apply(this, parts);
    };
  }
}

async function removeAndPutBack(page) {
  const element = await page.locator("maze-walk").elementHandle();
  await element.evaluate((it) => it.remove());
  await frames(page);
  await element.evaluate((it) => document.body.append(it));
  await frames(page);
}

describe("a widget's life", () => {
  test("it keeps the user's edit and step when moved, and when removed and put back", async (t) => {
    const page = await open(t, `<maze-walk id="w">${MAZE}</maze-walk><aside></aside>`);
    const widget = page.locator("maze-walk");
    const { x, y } = await middle(widget, [0, 3]);
    await page.mouse.click(x, y);
    const element = await widget.elementHandle();
    await element.evaluate((it) => Reflect.set(it, "step", 3));
    const state = () => element.evaluate(({ value, step }) => [value, step]);
    const edited = [`version: 1\n${MAZE.replace("G.", "G#")}\n`, 3];

    await element.evaluate((it) => document.querySelector("aside").append(it));
    assert.deepEqual(await state(), edited);
    await removeAndPutBack(page);
    await expectPaint(widget, [0, 3], WALL.light);
    assert.deepEqual(await state(), edited);
    await element.evaluate((it) => it.reset());
    assert.equal((await state())[0], `version: 1\n${MAZE}\n`);
  });

  test("it keeps an exercise's score and verdict when removed and put back", async (t) => {
    const page = await open(t, `<maze-walk exercise="next-cell">${MAZE}</maze-walk>`);
    const widget = page.locator("maze-walk");
    await page.evaluate(() => {
      window.answers = 0;
      addEventListener("answer", () => answers++);
    });
    const click = async (cells) => {
      for (const cell of cells) await page.mouse.click(...Object.values(await middle(widget, cell)));
    };
    await click([
      [1, 0],
      [1, 1],
    ]);
    await removeAndPutBack(page);
    assert.equal(await widget.locator(".sentence p").innerText(), "(1,1) is a wall.");
    await click([
      [2, 0],
      [2, 1],
      [2, 2],
      [1, 2],
      [0, 2],
    ]);
    assert.match(await widget.locator(".sentence p").innerText(), /You got 5 of 6 on the first try/);
    assert.equal(await page.evaluate(() => answers), 7);
  });

  test("it keeps a written answer and its mark when removed and put back", async (t) => {
    const page = await open(t, `<maze-walk exercise="check">${MAZE}</maze-walk>`);
    await page.getByRole("textbox").fill("DR");
    await page.getByRole("button", { name: "Check" }).click();
    await removeAndPutBack(page);
    assert.equal(await page.getByRole("textbox").inputValue(), "DR");
    assert.equal(await page.locator(".exercise .tally").innerText(), "1 mistake");
  });

  test("it shows the new scene if it was removed while src was loading", async (t) => {
    writeFileSync(join(folder, "next.txt"), MAZE);
    const page = await open(t, '<maze-walk id="w">S.G</maze-walk>');
    await page.evaluate(
      async (it) => {
        it.setAttribute("src", "next.txt");
        it.remove();
        await null;
        document.body.append(it);
      },
      await page.locator("#w").elementHandle(),
    );
    await expectWorking(page.locator("#w"));
  });

  test("1,000 added and removed leave wasm memory flat, with no help from the garbage collector", async (t) => {
    const page = await open(t, "<main hidden></main>", { prepare: spy });
    const sizes = await page.evaluate(async () => {
      const scene = `S${`${".".repeat(29)}\n.`.repeat(29)}${".".repeat(28)}G`;
      const [kept, bytes] = [[], []];
      for (let round = 0; round < 50; round++) {
        const main = document.querySelector("main");
        main.innerHTML = `<maze-walk>${scene}</maze-walk>`.repeat(20);
        kept.push(...main.children);
        if (![...main.children].every(({ stepCount }) => stepCount === 900)) return [];
        main.replaceChildren();
        await new Promise((resolve) => setTimeout(resolve));
        bytes.push(memories[0].buffer.byteLength);
      }
      return bytes;
    });
    assert.equal(sizes.length, 50);
    assert.equal(sizes.at(-1), sizes[1]);
  });

  test("fifty share one instance, solve anywhere, and paint and play only on screen", async (t) => {
    const widgets = Array.from(
      { length: 50 },
      (_, at) =>
        `<maze-walk id="w${at}" autoplay loop speed="30" style="min-height: 110vh">${MAZE}</maze-walk>`,
    );
    const page = await open(t, widgets.join(""), { prepare: spy });
    const ids = (filter) => page.locator("maze-walk").evaluateAll(filter);
    await eventually(() => ids((all) => all.filter(({ step }) => step > 0).map(({ id }) => id)), ["w0"]);
    assert.deepEqual(
      await ids((all) => all.map(({ solution }) => solution.paths[0].steps)),
      Array(50).fill(6),
    );
    assert.deepEqual(await page.evaluate(() => [memories.length, ...painted]), [1, "w0"]);

    await page.evaluate(() => w49.scrollIntoView({ block: "center" }));
    await expectWorking(page.locator("#w49"));
    const resting = await page.evaluate(() => {
      painted.clear();
      w48.value = "S.G";
      return w0.step;
    });
    await frames(page, 15);
    assert.deepEqual(await page.evaluate(() => [w0.step, ...painted]), [resting, "w49"]);
    assert.deepEqual(await ids((all) => all.filter(({ stepCount }) => stepCount !== 7).map(({ id }) => id)), [
      "w48",
    ]);
  });
});
