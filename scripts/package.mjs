// Writes the solver's half of pkg/: index.js, index.cjs and their types.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";
import { root, runTool } from "./shell.mjs";
import { buildSolver, inlineWasm, solverBindings } from "./wasm.mjs";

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
  for (const [format, extension, typesExtension] of /** @type {const} */ ([
    ["esm", "js", "d.ts"],
    ["cjs", "cjs", "d.cts"],
  ])) {
    await build({
      entryPoints: [join(api, "index.ts")],
      outfile: join(pkg, `index.${extension}`),
      format,
      bundle: true,
      target: "es2022",
      banner: { js: notices({ crate: "mazewalk-wasm", packages: [] }) },
      plugins: [inlineWasm(solverBindings)],
    });
    writeFileSync(join(pkg, `index.${typesExtension}`), types);
  }
}
