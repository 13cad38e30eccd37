// esbuild, as every bundle of the site and the widget uses it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { notices } from "./notices.mjs";
import { root } from "./shell.mjs";
import { boardBindings, inlineWasm, PACKING_LIBRARIES } from "./wasm.mjs";

/**
 * A stylesheet that a script imports arrives as minified text.
 * @type {import("esbuild").Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Bundles a script or a stylesheet under www/. A script becomes a classic one, which also runs from `file://`.
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, outfile, { plugins = [], ...options } = {}) {
  await build({
    entryPoints: [join(root, "www", entry)],
    outfile,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    plugins: entry.endsWith(".css") ? plugins : [cssAsText, ...plugins],
    ...options,
  });
}

/**
 * Bundles an entry to the widget, with the board's wasm inside.
 * @param {string} entry
 * @param {string} outfile
 * @param {[before: string, after: string]} [around]
 */
export function bundleWidget(entry, outfile, [before, after] = ["", ""]) {
  const licences = notices({ crate: "mazewalk-board", packages: ["lit-html", ...PACKING_LIBRARIES] });
  return bundle(entry, outfile, {
    plugins: [inlineWasm(boardBindings)],
    banner: { js: `${licences}\n${before}` },
    footer: { js: after },
  });
}
