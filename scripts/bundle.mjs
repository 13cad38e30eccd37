// esbuild, as every bundle of the site and the widget uses it.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { transform } from "lightningcss";
import { notices } from "./notices.mjs";
import { root } from "./shell.mjs";
import { boardBindings, inlineWasm, PACKING_LIBRARIES } from "./wasm.mjs";

/** The oldest browsers that run the widget and the page, as major and minor version. docs/widget.md says why. */
const BROWSERS = { chrome: [115, 0], edge: [115, 0], firefox: [121, 0], safari: [16, 4], ios: [16, 4] };

const versions = Object.entries(BROWSERS);
const scriptTargets = versions.map(([name, version]) => `${name}${version.join(".")}`);
const styleTargets = Object.fromEntries(
  versions.map(([name, [major = 0, minor = 0]]) => [
    name === "ios" ? "ios_saf" : name,
    (major << 16) | (minor << 8),
  ]),
);

/**
 * Rewrites stylesheets for those browsers. esbuild alone would leave `light-dark()` as it is.
 * @param {"css" | "text"} loader a stylesheet that a script imports arrives as text
 * @returns {import("esbuild").Plugin}
 */
const stylesheets = (loader) => ({
  name: "stylesheets",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = transform({
        filename: path,
        code: await readFile(path),
        targets: styleTargets,
        minify: true,
      });
      return { contents: code, loader };
    });
  },
});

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
    target: ["es2022", ...scriptTargets],
    legalComments: "none",
    plugins: [stylesheets(entry.endsWith(".css") ? "css" : "text"), ...plugins],
    ...options,
  });
}

/**
 * A worker's source, to go inside the script that starts it.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export async function workerSource(entry, options) {
  const file = join(root, "target", "workers", `${basename(entry, ".ts")}.js`);
  await bundle(entry, file, options);
  return readFile(file, "utf8");
}

/**
 * Bundles an entry to the widget, with the board's wasm inside.
 * @param {string} entry
 * @param {string} outfile
 * @param {{ around?: [before: string, after: string], packages?: string[], define?: Record<string, string> }} [extras]
 *   `packages` are those in the bundle besides the widget's own
 */
export function bundleWidget(
  entry,
  outfile,
  { around: [before, after] = ["", ""], packages = [], define } = {},
) {
  const licences = notices({
    crate: "mazewalk-board",
    packages: ["lit-html", ...PACKING_LIBRARIES, ...packages],
  });
  return bundle(entry, outfile, {
    plugins: [inlineWasm(boardBindings)],
    banner: { js: `${licences}\n${before}` },
    footer: { js: after },
    define,
  });
}
