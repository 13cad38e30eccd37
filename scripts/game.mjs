import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

const source = join(root, "www", "examples", "game");

/**
 * Writes `<siteFolder>/examples/game/`. The game imports the package by name, so pkg/ must be built first.
 * @param {string} siteFolder
 */
export async function buildGame(siteFolder) {
  const folder = join(siteFolder, "examples", "game");
  await build({
    entryPoints: [join(source, "main.ts")],
    outfile: join(folder, "game.js"),
    // A classic script, because a module does not load from file://.
    format: "iife",
    bundle: true,
    minify: true,
    target: "es2022",
  });
  copyFileSync(join(source, "index.html"), join(folder, "index.html"));
}
