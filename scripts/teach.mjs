// Writes pkg/teach.*, which is `mazewalk/teach`. It has a wasm of its own, so that `mazewalk` loads none of it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { notices } from "./notices.mjs";
import { bundleEntry, declarations } from "./package.mjs";
import { root } from "./shell.mjs";
import { buildBindings, inlineWasm, PACKING_LIBRARIES, teachBindings } from "./wasm.mjs";

const pkg = join(root, "pkg");
const teach = join(root, "www", "teach");
const CRATE = "mazewalk-teach-wasm";

/** The modules whose declarations are public, in the order a reader should meet them. */
const PUBLIC_MODULES = ["teach/types", "teach/check", "teach/testing/types", "teach/testing/test-solver"];

/** @param {"release" | "quick"} profile */
export async function buildTeach(profile) {
  buildBindings(CRATE, teachBindings, profile);
  const types = declarations(teach, PUBLIC_MODULES);
  mkdirSync(pkg, { recursive: true });
  const licences = notices({ crate: CRATE, packages: PACKING_LIBRARIES });
  for (const [file, typesFile, format] of /** @type {const} */ ([
    ["teach.js", "teach.d.ts", "esm"],
    ["teach.cjs", "teach.d.cts", "cjs"],
  ])) {
    await bundleEntry(teach, file, { format, licences, wasm: inlineWasm(teachBindings) });
    writeFileSync(join(pkg, typesFile), types);
  }
}
