// What the bundles cost before the first answer.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.mjs";
import { median, printTable, timed } from "./timing.mjs";

export function size() {
  const rows = ["index.js", "mazewalk.js"].map((file) => {
    const bundle = readFileSync(join(root, "pkg", file));
    const forms = [bundle, gzipSync(bundle, { level: 9 }), brotliCompressSync(bundle)];
    return [`pkg/${file}`, ...forms.map(({ length }) => length / 1000)];
  });
  printTable("The bundles, with the wasm inside", ["KB", "as it is", "gzip", "brotli"], rows);
}

const runModule = (source) =>
  execFileSync(process.execPath, ["--input-type=module", "--eval", source], { cwd: root, encoding: "utf8" });

const firstAnswer = (specifier) => `
  const began = performance.now();
  const { solve } = await import("${specifier}");
  const { steps } = solve("S#G\\n...", null, "shortest").paths[0];
  const took = performance.now() - began;
  if (steps !== 4) process.exit(1);
  console.log(took);`;

export function start({ rounds }) {
  const typical = (measure) => median(Array.from({ length: 3 * rounds }, measure));
  printTable(
    "From import to the first answer, in a new process",
    ["", "ms"],
    [
      ['import "mazewalk"', typical(() => Number(runModule(firstAnswer("mazewalk"))))],
      ["pkg/index.js, which browsers get", typical(() => Number(runModule(firstAnswer("./pkg/index.js"))))],
      ["Node's own start", typical(() => timed(() => runModule(""))[1])],
    ],
  );
}
