// Everything in dist/ that Trunk does not make itself.
import { copyFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleWidget, workerSource } from "./bundle.mjs";
import { buildLessons } from "./lessons.mjs";
import { notices } from "./notices.mjs";
import { root } from "./shell.mjs";
import { buildTester } from "./tester.mjs";
import { boardBindings, inlineWasm, optimizeWasm } from "./wasm.mjs";

/**
 * Moves wasm-bindgen's output out of the site, which gets it inside mazewalk.js instead.
 * @param {string} site
 * @param {{ optimizes: boolean }} options
 */
export function takeBindings(site, { optimizes }) {
  rmSync(boardBindings, { recursive: true, force: true });
  for (const name of readdirSync(site).filter((name) => /^(mazewalk-board|snippets)/.test(name))) {
    const moved = join(boardBindings, name.replace("mazewalk-board", "bindings"));
    cpSync(join(site, name), moved, { recursive: true });
    rmSync(join(site, name), { recursive: true });
  }
  if (optimizes) optimizeWasm(boardBindings);
}

/** @param {string} site */
export async function buildSite(site) {
  const reader = await workerSource("page/importing/reader-worker.ts", {
    plugins: [inlineWasm(boardBindings)],
  });
  await Promise.all([
    bundleWidget("element/script.ts", join(site, "mazewalk.js")),
    bundle("page/main.ts", join(site, "page.js"), {
      banner: { js: notices({ packages: ["lit-html", "fflate", "gifenc", "@exodus/bytes"] }) },
      define: { READER_WORKER: JSON.stringify(reader) },
    }),
    bundle("page/styles/page.css", join(site, "page.css")),
    bundle("embed/main.ts", join(site, "embed.js"), { banner: { js: notices({ packages: ["fflate"] }) } }),
    bundle("embed/embed.css", join(site, "embed.css")),
    buildLessons(site),
    buildTester(site),
  ]);
  copyFileSync(join(root, "www", "embed", "embed.html"), join(site, "embed.html"));
}
