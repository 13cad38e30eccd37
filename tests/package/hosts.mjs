import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { launchChromium, serve } from "../support/browser.mjs";
import { project, runNode, runTool } from "./installed.mjs";

const STEPS = 'solve("S#G\\n...", null, "shortest").paths[0].steps';
const runModule = (source) => runNode("--input-type=module", "--eval", source);

describe("in Node", () => {
  test("import works, and looks for no DOM", () => {
    const source = `
      for (const name of ["window", "document", "fetch"]) {
        Object.defineProperty(globalThis, name, { get: () => process.exit(1) });
      }
      const { solve } = await import("mazewalk");
      console.log(${STEPS});`;
    assert.equal(runModule(source), 4);
  });

  test("require works, also where it cannot load an ES module", () => {
    const source = `const { solve } = require("mazewalk"); console.log(${STEPS});`;
    assert.equal(runNode("--eval", source), 4);
    const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
    assert.equal(runNode(...flags, "--eval", source), 4);
  });

  test("an error from one copy of the package is a MazeError to another", () => {
    const source = `
      import { MazeError } from "mazewalk";
      import other from "./node_modules/mazewalk/pkg/index.cjs";
      try { other.solve(); } catch (error) {
        console.log(JSON.stringify([error, new Error(), null].map((value) => value instanceof MazeError)));
      }`;
    assert.deepEqual(runModule(source), [true, false, false]);
  });

  test("the element can be imported on a server, where it does nothing", () => {
    const source = `
      const before = new Set(Reflect.ownKeys(globalThis));
      await import("mazewalk/element");
      console.log(JSON.stringify(Reflect.ownKeys(globalThis).filter((key) => !before.has(key)).map(String)));`;
    assert.deepEqual(runModule(source), []);
    assert.equal(runNode("--eval", 'require("mazewalk/element"); console.log(true);'), true);
  });

  test("a worker thread works", () => assert.equal(runNode("thread.mjs"), 4));
});

describe("in Chromium", () => {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  async function answerOf(t, folder, path, headers) {
    const server = await serve(folder, headers);
    t.after(server.close);
    const page = await browser.newPage();
    const crash = new Promise((_, reject) => page.on("pageerror", reject));
    const answer = page.goto(server.url + path).then(() => page.waitForFunction(() => window.answer));
    return (await Promise.race([answer, crash])).jsonValue();
  }

  test("a plain module works", async (t) => assert.equal(await answerOf(t, project, "plain.html"), 4));

  test("the element and the solver work side by side, and share MazeError", async (t) => {
    assert.deepEqual(await answerOf(t, project, "element.html"), { steps: 4, isMazeError: true });
  });

  test("a policy that blocks wasm gives load-failed, and the fix that it names works", async (t) => {
    const under = (extra) =>
      answerOf(t, project, "plain.html", {
        "content-security-policy": `default-src 'self' 'unsafe-inline' ${extra}`,
      });
    const { code, message } = await under("");
    assert.equal(code, "load-failed");
    assert.equal(await under(/'.+'/.exec(message)[0]), 4);
  });

  test("Vite bundles a page and its worker with no settings", async (t) => {
    runTool("vite", "vite", "build");
    assert.deepEqual(await answerOf(t, join(project, "dist"), ""), { page: 4, worker: 5 });
  });

  test("esbuild finds nothing in the entries to warn of", async () => {
    const { transform } = await import("esbuild");
    for (const file of ["index.js", "node.js", "teach.js", "element.js"]) {
      const source = readFileSync(join(project, "node_modules", "mazewalk", "pkg", file), "utf8");
      assert.deepEqual((await transform(source)).warnings, [], file);
    }
  });

  test("webpack bundles a page and its worker with no settings", async (t) => {
    const { default: webpack } = await import("webpack");
    const stats = await new Promise((resolve, reject) => {
      const paths = { context: project, output: { path: join(project, "webpacked") } };
      // Its hints are about size alone, which the benchmark reports.
      webpack({ mode: "production", performance: false, ...paths }, (error, stats) =>
        error ? reject(error) : resolve(stats),
      );
    });
    assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings], []);
    writeFileSync(join(project, "webpacked", "index.html"), '<!doctype html><script src="main.js"></script>');
    assert.deepEqual(await answerOf(t, join(project, "webpacked"), ""), { page: 4, worker: 5 });
  });
});
