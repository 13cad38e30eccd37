// Writes the solver's half of pkg/: an entry for each kind of host, and their types.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";
import { root, runTool } from "./shell.mjs";
import { buildBindings, inlineWasm, PACKING_LIBRARIES, PACKINGS, solverBindings, wasmIn } from "./wasm.mjs";

const pkg = join(root, "pkg");
const api = join(root, "www", "api");

/** The modules of www/api whose declarations are public, in the order a reader should meet them. */
const PUBLIC_MODULES = ["types", "maze", "graph", "network", "error"];

/**
 * One file of declarations, with nothing private in it.
 * @param {string} project a folder with a tsconfig.json
 * @param {string[]} modules
 */
export function declarations(project, modules) {
  runTool("typescript", "tsc", "--project", project);
  const emitted = (/** @type {string} */ name) =>
    readFileSync(join(root, "target", "types", `${name}.d.ts`), "utf8");
  return modules
    .map(emitted)
    .join("")
    .replace(/^(import .*|\s+#private;)\r?\n/gm, "");
}

/**
 * Bundles a folder's index.ts as one file of pkg/.
 * @param {string} project
 * @param {string} file
 * @param {{ format: import("esbuild").Format, licences: string, wasm: import("esbuild").Plugin }} options
 */
export function bundleEntry(project, file, { format, licences, wasm }) {
  return build({
    entryPoints: [join(project, "index.ts")],
    outfile: join(pkg, file),
    format,
    bundle: true,
    target: "es2022",
    legalComments: "none",
    banner: { js: licences },
    plugins: [wasm],
  });
}

/** @param {"release" | "quick"} profile */
export async function buildPackage(profile) {
  buildBindings("mazewalk-wasm", solverBindings, profile);
  const types = declarations(api, PUBLIC_MODULES);
  mkdirSync(pkg, { recursive: true });
  const licences = notices({ crate: "mazewalk-wasm", packages: PACKING_LIBRARIES });
  for (const [file, format, packing] of /** @type {const} */ ([
    ["index.js", "esm", PACKINGS.deflated],
    ["index.cjs", "cjs", PACKINGS.deflated],
    ["node.js", "esm", PACKINGS.node],
    ["workerd.js", "esm", PACKINGS.workerd],
  ])) {
    await bundleEntry(api, file, { format, licences, wasm: inlineWasm(solverBindings, packing) });
  }
  copyFileSync(wasmIn(solverBindings), join(pkg, "workerd.wasm"));
  for (const file of ["index.d.ts", "index.d.cts"]) writeFileSync(join(pkg, file), types);
}
