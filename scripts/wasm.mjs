// From a crate to JavaScript with the wasm inside it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, root, run } from "./shell.mjs";

/**
 * Imported by address so that tsc does not follow it: lzma1's types are its sources, which fail our settings.
 * @type {{ compress(data: Uint8Array, level: number): Uint8Array }}
 */
const { compress } = await import(import.meta.resolve("lzma1"));

const TARGET = "wasm32-unknown-unknown";

/**
 * Compiles `crates/wasm` and writes its bindings, `bindings.js`, `bindings.d.ts` and `bindings_bg.wasm`.
 * @returns {string} the folder that holds them
 */
export function buildSolver() {
  const options = ["--profile", "wasm", "--target", TARGET, "--crate-type", "cdylib"];
  run("cargo", "rustc", "--package", "mazewalk-wasm", "--lib", "--features", "runtime", ...options);
  const { target_directory } = JSON.parse(
    ask("cargo", "metadata", "--no-deps", "--format-version=1") ?? "{}",
  );
  const compiled = join(target_directory, TARGET, "wasm", "mazewalk_wasm.wasm");
  const folder = join(root, "target", "bindings", "wasm");
  run("wasm-bindgen", compiled, "--target", "web", "--out-dir", folder, "--out-name", "bindings");
  return folder;
}

/** @param {string} folder */
function wasmIn(folder) {
  const file = readdirSync(folder).find((name) => name.endsWith("_bg.wasm"));
  if (!file) throw new Error(`${folder} holds no output of wasm-bindgen.`);
  return join(folder, file);
}

/**
 * Runs wasm-opt over the wasm in a folder of wasm-bindgen's output.
 * @param {string} folder
 */
export function optimizeWasm(folder) {
  const file = wasmIn(folder);
  // A second pass finds more. Left apart, large functions compress better.
  const inlining = "--one-caller-inline-max-function-size=20";
  run(
    "wasm-opt",
    file,
    "-O3",
    "-O3",
    inlining,
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    "--output",
    file,
  );
}

/**
 * An esbuild plugin for a folder of `wasm-bindgen --target web` output. It resolves:
 * - `#wasm` to the bindings, which work inside `guard` from www/api/guard.ts
 * - `#wasm/binary` to the wasm, packed by LZMA and in base64, which gzips far smaller than base64 alone
 * - `#values`, which the bindings import, to www/api/values.ts
 * @param {string} folder
 * @returns {import("esbuild").Plugin}
 */
export function inlineWasm(folder) {
  return {
    name: "inline-wasm",
    setup(build) {
      const wasm = wasmIn(folder);
      // Only the bindings' own loader uses `import.meta`, and it is dropped as dead code.
      build.initialOptions.logOverride = {
        "empty-import-meta": "silent",
        ...build.initialOptions.logOverride,
      };
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: wasm.replace(/_bg\.wasm$/, ".js") }));
      build.onResolve({ filter: /^#values$/ }, () => ({ path: join(root, "www", "api", "values.ts") }));
      build.onResolve({ filter: /^#wasm\/binary$/ }, () => ({ path: "binary", namespace: "wasm" }));
      build.onLoad({ filter: /^binary$/, namespace: "wasm" }, () => ({
        contents: compress(readFileSync(wasm), 5),
        loader: "base64",
      }));
    },
  };
}
