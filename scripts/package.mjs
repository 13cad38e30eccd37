// Writes the solver's half of pkg/: index.js, index.cjs and their types.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";
import { root, run } from "./shell.mjs";
import { buildSolver, inlineWasm, optimizeWasm } from "./wasm.mjs";

const pkg = join(root, "pkg");
const api = join(root, "www", "api");

/** The modules of www/api whose declarations are public, in the order a reader should meet them. */
const PUBLIC_MODULES = ["types", "maze", "graph", "error"];

/** One file of declarations, with nothing private in it. */
function declarations() {
  run("tsc", "--project", api);
  const emitted = (/** @type {string} */ name) =>
    readFileSync(join(root, "target", "types", `${name}.d.ts`), "utf8");
  return PUBLIC_MODULES.map(emitted)
    .join("")
    .replace(/^(import .*|\s+#private;)\r?\n/gm, "");
}

export async function buildPackage() {
  const bindings = buildSolver();
  optimizeWasm(bindings);
  const types = declarations();
  mkdirSync(pkg, { recursive: true });
  for (const [format, extension, typesExtension] of /** @type {const} */ ([
    ["esm", "js", "d.ts"],
    ["cjs", "cjs", "d.cts"],
  ])) {
    const { outputFiles } = await build({
      entryPoints: [join(api, "index.ts")],
      write: false,
      format,
      bundle: true,
      target: "es2022",
      minify: true,
      // Node prints the line that an uncaught error comes from.
      lineLimit: 200,
      banner: { js: notices({ crate: "mazewalk-wasm", packages: [] }) },
      plugins: [inlineWasm(bindings)],
    });
    // Strings are broken too, which in the wasm's would cost 2 KB gzipped.
    writeFileSync(join(pkg, `index.${extension}`), outputFiles[0]?.text.replaceAll("\\\n", "") ?? "");
    writeFileSync(join(pkg, `index.${typesExtension}`), types);
  }
}
