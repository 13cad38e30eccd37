import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { build } from "esbuild";
import { installNodeModules } from "../../scripts/provision.mjs";
import { root, scriptOf } from "../../scripts/shell.mjs";
import { project, run } from "./installed.mjs";

const runtimes = join(root, "tests", "package", "runtimes");
const runIn = (name, nodeFlags, ...args) =>
  run(process.execPath, ...nodeFlags, scriptOf(name, name, runtimes), ...args);

describe("other runtimes", () => {
  before(() => installNodeModules(runtimes));

  const jest = (file, ...nodeFlags) => {
    const testEnvironment = join(runtimes, "node_modules", "jest-environment-jsdom");
    const config = JSON.stringify({ testEnvironment, transform: {}, testMatch: [`**/${file}`] });
    return JSON.parse(runIn("jest", nodeFlags, "--config", config, "--json")).numPassedTests;
  };

  test("Jest with jsdom requires it", () => assert.equal(jest("jsdom.cjs"), 1));

  test("Jest with jsdom imports it", () => assert.equal(jest("jsdom.mjs", "--experimental-vm-modules"), 1));

  /** What consumer/cloudflare.mjs prints in Cloudflare's own runtime, bundled under these export conditions. */
  async function inWorkers(conditions) {
    const { outputFiles } = await build({
      entryPoints: [join(project, "cloudflare.mjs")],
      bundle: true,
      format: "esm",
      conditions,
      external: ["*.wasm"],
      write: false,
    });
    writeFileSync(join(project, "bundled.js"), outputFiles[0].text);
    return JSON.parse(/^\{.*\}$/m.exec(runIn("workerd", [], "test", "cloudflare.capnp"))[0]);
  }

  test("Cloudflare Workers run it, under Wrangler's conditions", async () => {
    assert.deepEqual(await inWorkers(["workerd", "worker", "browser"]), { steps: 4 });
  });

  test("without them, the error names the one that is needed", async () => {
    const { code, message } = await inWorkers([]);
    assert.equal(code, "load-failed");
    assert.match(message, /Cloudflare Workers.*"workerd"/);
  });
});
