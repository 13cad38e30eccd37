import assert from "node:assert/strict";
import { viewTest } from "./view.mjs";

const ENDLESS = "function solve() { while (true) {} }";

viewTest("code and rules survive a reload in the middle of an endless loop", {}, async (view, { open }) => {
  await view.choose("Diagonals", "always");
  await view.write(ENDLESS);
  await view.press("Run");
  await view.page.getByText(/^Maze 1 of/).waitFor();
  await view.page.reload();
  for (const again of [view, await open()]) {
    assert.equal(await again.code(), ENDLESS);
    assert.equal(await again.page.getByRole("combobox", { name: "Diagonals" }).inputValue(), "always");
    assert.equal(await again.page.locator("iframe").count(), 0);
  }
});

viewTest(
  "each tab and each language keeps its own code, and a template can be undone",
  {},
  async (view, { open }) => {
    await view.write("// first");
    await (await open()).write("// second");
    await view.page.reload();
    await view.choose("Language", "Java");
    await view.choose("Language", "JavaScript");
    await view.choose("Template", "A BFS to finish");
    assert.match(await view.code(), /queue\.shift/);
    await view.editor.press("ControlOrMeta+z");
    assert.equal(await view.code(), "// first");
  },
);

viewTest(
  "code in a link waits to be run, and never replaces the student's own",
  {},
  async (view, { open }) => {
    const theirs = 'throw new Error("it ran")';
    await view.write(theirs);
    const link = await view.copy("Copy link");
    await view.write("// mine");

    const visit = await open(link);
    assert.match(await visit.text(".notice"), /came in a link/);
    await visit.write(`${theirs};`);
    await visit.page.reload();
    assert.equal(await visit.code(), `${theirs};`);
    assert.equal(await visit.page.locator("iframe").count(), 0);
    assert.match(await visit.run(), /Line 1: Error: it ran/);
    await visit.page.getByRole("link", { name: "Back to my program" }).click();
    await visit.page.locator(".notice").waitFor({ state: "detached" });
    assert.equal(await visit.code(), "// mine");

    const damaged = await open(link.slice(0, -9));
    assert.match(await damaged.text(".notice"), /link/);
    assert.equal(await damaged.code(), "// mine");
  },
);

const refuseStorage = (context) =>
  context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });

viewTest("the page says when it cannot save", { before: refuseStorage }, async (view) => {
  await view.write("// unsaved");
  assert.match(await view.text(".notice"), /not saving/);
});
