// Work is never lost: not to a reload, storage, the clipboard, another tab or a trap.
import assert from "node:assert/strict";
import { FIRST_SCENE, pageTest } from "./site.mjs";

pageTest("a reload restores each tab's own scene, and a new tab can open either", {}, async (first, open) => {
  const second = await open();
  await first.click([1, 4]);
  await second.click([3, 3]);
  const scenes = [await first.get("value"), await second.get("value")];
  await Promise.all([first.page.reload(), second.page.reload()]);
  assert.deepEqual([await first.get("value"), await second.get("value")], scenes);

  await Promise.all([first.page.close(), second.page.close()]);
  const third = await open();
  assert.equal(await third.get("value"), scenes[1]);
  await third.press("Open…");
  await third.page.locator("dialog .chips button").nth(1).click();
  await third.press("Use this maze");
  assert.equal(await third.get("value"), scenes[0]);
});

pageTest("a corrupt save is reported, and never overwritten", {}, async (tab, open) => {
  await tab.page.evaluate(() => localStorage.setItem("mazewalk:scene:1700000000000:x", "v1.broken"));
  const next = await open();
  assert.match(await next.page.locator(".notice").innerText(), /damaged/);
  await next.click([1, 4]);
  assert.deepEqual(await next.lengths(), [14]);
  assert.equal(
    await next.page.evaluate(() => localStorage.getItem("mazewalk:scene:1700000000000:x")),
    "v1.broken",
  );
});

const STORAGE_FAULTS = {
  full: `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
  blocked: `for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }`,
};

for (const [fault, before] of Object.entries(STORAGE_FAULTS)) {
  pageTest(`with storage ${fault}, the page works and offers a file`, { before }, async (tab) => {
    await tab.click([1, 4]);
    const file = await tab.download(() =>
      tab.page.locator(".notice").getByRole("button", { name: "Save as a file" }).click(),
    );
    assert.equal(String(file), FIRST_SCENE.replace("#......#", "#...#..#"));
  });
}

/** Fills localStorage to the last character, of which these scenes, oldest first, take `length` each. */
function fillStorage([names, length]) {
  for (const [at, name] of names.entries())
    localStorage.setItem(`mazewalk:scene:170000000000${at}:${name}`, name.padEnd(length, "."));
  let padding = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("other", padding + "x".repeat(size));
      padding += "x".repeat(size);
    } catch {}
  }
}

const draftNames = (tab) =>
  tab.page.evaluate(() =>
    Object.keys(localStorage)
      .sort()
      .flatMap((key) => key.split(":")[3] ?? []),
  );

pageTest("when storage is full the oldest scene makes room, and the page says so", {}, async (tab, open) => {
  await tab.page.evaluate(fillStorage, [["old", "newer", "newest"], 500]);
  await tab.click([1, 4]);
  assert.match(await tab.page.locator(".notice").innerText(), /full, so the oldest saved maze was dropped/);
  assert.deepEqual((await draftNames(tab)).slice(0, -1), ["newer", "newest"]);
  assert.equal(await (await open()).get("value"), await tab.get("value"));
});

pageTest("nothing is dropped for a scene that would not fit even so", {}, async (tab) => {
  await tab.page.evaluate(fillStorage, [["old", "new"], 5]);
  await tab.click([1, 4]);
  assert.match(await tab.page.locator(".notice").innerText(), /will not be kept/);
  assert.deepEqual(await draftNames(tab), ["old", "new"]);

  await tab.page.evaluate(() => localStorage.removeItem("other"));
  await tab.click([1, 5]);
  assert.equal(await tab.page.locator(".notice").count(), 0);
});

pageTest("an example does not make room by dropping the work that it replaced", {}, async (tab) => {
  // This is larger than the example, which would fit in its place.
  await tab.ask((element) =>
    Object.assign(element, { value: String(mazewalk.Maze.generate("prim", { rows: 41, cols: 41 })) }),
  );
  await tab.click([20, 20]);
  const drawn = await tab.get("value");
  await tab.page.evaluate(fillStorage, [[], 0]);
  await tab.menu("Examples", "Every path");
  assert.match(await tab.page.locator(".notice").innerText(), /will not be kept/);
  assert.deepEqual(await tab.shelf(), [drawn]);
});

const DENY_CLIPBOARD = `if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))`;

pageTest(
  "with the clipboard denied, the text is there to copy by hand",
  { before: DENY_CLIPBOARD },
  async (tab) => {
    await tab.press("Copy as (row,col)");
    assert.match(
      await tab.element.locator(".by-hand textarea").inputValue(),
      /^\(0,1\) .*\(3,7\)\n.*\(7,2\)$/,
    );
    await tab.menu("Share", "Copy a link");
    assert.match(await tab.page.locator("body > dialog textarea").inputValue(), /#v1\./);
  },
);

pageTest("after a trap the user sees a message and keeps their maze", {}, async (tab) => {
  await tab.click([1, 4]);
  const edited = await tab.get("value");
  // Thrown from a call that wasm makes, this abandons wasm's frames just as a trap does.
  await tab.page.evaluate(() => {
    const { clip } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clip = () => {
      CanvasRenderingContext2D.prototype.clip = clip;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await tab.set("step", 3);
  assert.match(await tab.text("[role=alert]"), /failed unexpectedly/);
  assert.equal(await tab.get("value"), edited);
  await tab.press("Try again");
  assert.deepEqual(await tab.lengths(), [14]);
});

pageTest(
  "a maze that takes many slices to save survives a reload straight after an edit",
  {},
  async (tab) => {
    await tab.ask((element) =>
      Object.assign(element, { value: String(mazewalk.Maze.generate("prim", { rows: 511, cols: 511 })) }),
    );
    await tab.solved();
    await tab.click([255, 255]);
    const edited = await tab.get("value");
    await tab.page.reload();
    assert.ok((await tab.get("value")) === edited);
  },
);
