// Writes the solver's half of pkg/: index.js, index.cjs, the entry for Workers, and their types.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";
import { root, runTool } from "./shell.mjs";
import { buildSolver, inlineWasm, solverBindings, wasmIn } from "./wasm.mjs";

const pkg = join(root, "pkg");
const api = join(root, "www", "api");

/** The modules of www/api whose declarations are public, in the order a reader should meet them. */
const PUBLIC_MODULES = ["types", "maze", "graph", "error"];

/** One file of declarations, with nothing private in it. */
function declarations() {
  runTool("typescript", "tsc", "--project", api);
  const emitted = (/** @type {string} */ name) =>
    readFileSync(join(root, "target", "types", `${name}.d.ts`), "utf8");
  return PUBLIC_MODULES.map(emitted)
    .join("")
    .replace(/^(import .*|\s+#private;)\r?\n/gm, "");
}

/** @param {"release" | "quick"} profile */
export async function buildPackage(profile) {
  buildSolver(profile);
  const types = declarations();
  mkdirSync(pkg, { recursive: true });
  const licences = notices({ crate: "mazewalk-wasm", packages: ["@exodus/bytes"] });
  for (const [file, format, wasmFile] of /** @type {const} */ ([
    ["index.js", "esm"],
    ["index.cjs", "cjs"],
    // Cloudflare Workers compile no wasm from bytes, but can import it.
    ["workerd.js", "esm", "./workerd.wasm"],
  ])) {
    await build({
      entryPoints: [join(api, "index.ts")],
      outfile: join(pkg, file),
      format,
      bundle: true,
      target: "es2022",
      legalComments: "none",
      banner: { js: licences },
      plugins: [inlineWasm(solverBindings, wasmFile)],
    });
  }
  copyFileSync(wasmIn(solverBindings), join(pkg, "workerd.wasm"));
  for (const file of ["index.d.ts", "index.d.cts"]) writeFileSync(join(pkg, file), types);
}
