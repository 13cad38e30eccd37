import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { program } from "./corpus.mjs";
import { site, viewTest } from "./view.mjs";

const fromFile = pathToFileURL(join(root, "dist", "test.html")).href;

viewTest(
  "passing says what was tried, from a file too, and loads no Python",
  { url: fromFile },
  async (view, { requests }) => {
    // The second declares `solve` again, assigns to undeclared names, and is exported.
    await view.runProgram(program("astar-node-objects.js"));
    const verdict = await view.run(
      `export ${program("bfs-levels-floods-grid.js").code}\nmodule.exports = solve;`,
    );
    const [all, traps, others] = /passed all (\d+) .* on (\d+) traps .* (\d+) other/
      .exec(verdict)
      .slice(1)
      .map(Number);
    assert.ok(traps > 100 && others > 200 && all === traps + others, verdict);
    assert.match(verdict, /An unreachable goal/);
    assert.doesNotMatch(verdict, /Mud/);
    assert.deepEqual(
      requests.filter((url) => url.includes("pyodide/")),
      [],
    );
  },
);

viewTest(
  "a failure is shrunk, drawn beside a right path, and leads to its lesson and the editor",
  {},
  async (view, { open }) => {
    await view.choose("Template", "A BFS with a bug");
    const verdict = await view.run();
    assert.match(verdict, /a stack for a queue.*The path costs 4, but the cheapest costs 2\./);
    const board = view.page.locator("maze-walk");
    const rows = (scene) => scene.split("\n").filter((line) => line && !line.includes(":"));
    const shown = rows(await board.evaluate((element) => element.value));
    assert.deepEqual([...shown.join("")].sort().join(""), "....GS");
    assert.match(await board.evaluate((element) => element.toSVG()), />Yours<.*>A right one</s);
    assert.equal(await board.getByRole("textbox").count(), 0);

    const hrefOf = (name) => view.page.getByRole("link", { name }).evaluate(({ href }) => href);
    const lesson = await open(await hrefOf(/^Lesson:/));
    assert.equal(await lesson.text(":target"), "A path, but not a short one");
    const { page } = await open(await hrefOf("Step through this maze"));
    await page.waitForFunction(() => document.querySelector("maze-walk").solution?.paths[0].steps === 2);
    assert.deepEqual(
      rows(await page.locator("main > maze-walk").evaluate((element) => element.value)),
      shown,
    );
  },
);

viewTest("an exception shows its line, and what was printed for that maze", {}, async (view) => {
  const verdict = await view.run(
    'console.log("loaded");\nfunction solve(grid) {\n  console.log("<b>", grid, new Set([1]));\n  return grid[99][0];\n}',
  );
  assert.match(verdict, /It throws “TypeError: .*” on line 4\./);
  assert.match(await view.text(".printed"), /^loaded <b> (\[\[0,0\]\]|\[\[0\],\[0\]\]) \[1\]$/);
  assert.equal(await view.text(".blamed"), "return grid[99][0];");

  assert.match(
    await view.run("function solve() {\n  let a = 1;\n  return a +* 2;\n}"),
    /did not load Line 3: SyntaxError/,
  );
  assert.match(await view.run("function solve() {\n  return solve();\n}"), /RangeError.* on line [12]\./);
  assert.match(await view.run("function bfs() {}"), /no function named solve/);
  await view.run("function solve() { for (let i = 0; i < 900; i++) console.log('0123456789'); }");
  assert.match(await view.text(".printed"), /^[\d ]{3900,4000}…$/);
});

viewTest(
  "an endless loop is stopped and named, with what it printed, and the page goes on",
  {},
  async (view) => {
    const neverMarks = `function solve(grid, start, goal) {
    console.log("searching");
    for (const queue = [[start]]; queue.length > 0; ) {
      const path = queue.shift(), [r, c] = path.at(-1);
      if (r === goal[0] && c === goal[1]) return path;
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
        if (grid[y]?.[x] === 0) queue.push([...path, [y, x]]);
    }
  }`;
    assert.match(await view.run(neverMarks), /time limit of 2 seconds.*not marked as visited.*searching$/);
    assert.match(await view.run("while (true) {}"), /did not load.*time limit/);

    await view.write("function solve() { while (true) {} }");
    await view.press("Run");
    await view.press("Stop");
    await view.page.getByRole("heading", { name: "Stopped" }).waitFor();
    assert.match(await view.runProgram(program("bfs-copies-paths.js")), /passed all/);
  },
);

viewTest(
  "a program reaches neither the page, nor its storage, nor its server",
  {},
  async (view, { requests }) => {
    await view.page.evaluate(async () => {
      await (await caches.open("mine")).put("note", new Response("kept"));
      await new Promise((done) => indexedDB.open("mine").addEventListener("success", done));
      window.channel = new BroadcastChannel("mine");
      window.channel.onmessage = () => document.body.append("heard");
    });
    // Loading waits for no promise, so the program keeps busy until each attempt has been answered.
    await view.run(`
    const attempts = {
      page: () => document.title,
      local: () => localStorage.length,
      database: () => indexedDB.open("mine"),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      server: () => fetch("${site.url}icon.svg?asked", { mode: "no-cors" }),
    };
    const seen = {};
    for (const [name, attempt] of Object.entries(attempts))
      Promise.resolve().then(attempt).then(() => (seen[name] = "reached"), () => (seen[name] = "refused"));
    try { new BroadcastChannel("mine").postMessage(1); } catch {}
    function solve() {
      for (const until = Date.now() + 2; Date.now() < until; );
      console.log(origin, Object.keys(attempts).map((name) => seen[name]).join(" "));
      if (Object.keys(seen).length === 6) throw new Error("done");
    }`);
    assert.equal(await view.text(".printed"), `null${" refused".repeat(6)}`);
    assert.doesNotMatch(await view.text("body"), /heard$/);
    assert.deepEqual(
      requests.filter((url) => url.endsWith("?asked")),
      [],
    );
  },
);

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

for (const [look, options] of Object.entries({
  "in English and light": {},
  "on a phone, in Chinese and dark": { ...PHONE, locale: "zh-CN", colorScheme: "dark" },
})) {
  viewTest(`a verdict is in view and accessible ${look}`, options, async (view) => {
    await view.page.locator(".actions select").selectOption("bug");
    assert.match(await view.run(), options.locale ? /把队列用成了栈.*课程：有路，但未必短/ : /a stack/);
    const { top, overflow } = await view.page.locator(".result h2").evaluate((heading) => ({
      top: heading.getBoundingClientRect().top,
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }));
    assert.ok(top >= 0 && top < 350 && overflow === 0, `${top} ${overflow}`);
    await view.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await view.page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
  });
}
