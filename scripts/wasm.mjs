// From a crate to JavaScript with the wasm inside it.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./provision.mjs";
import { ask, root, run, runTool } from "./shell.mjs";

export const solverBindings = join(root, "target", "bindings", "wasm");
export const boardBindings = join(root, "target", "bindings", "board");

/**
 * Compiles `crates/wasm` and writes `bindings.js`, `bindings.d.ts` and `bindings_bg.wasm` to `solverBindings`.
 * @param {"release" | "quick"} profile
 */
export function buildSolver(profile) {
  // Cargo skips LTO for a crate that is an rlib too, so this asks for the cdylib alone.
  const options = ["--profile", profile, "--target", TARGET, "--crate-type", "cdylib"];
  run("cargo", "rustc", "--package", "mazewalk-wasm", "--lib", ...options);
  const { target_directory } = JSON.parse(
    ask("cargo", "metadata", "--no-deps", "--format-version=1") ?? "{}",
  );
  const compiled = join(target_directory, TARGET, profile, "mazewalk_wasm.wasm");
  rmSync(solverBindings, { recursive: true, force: true });
  run("wasm-bindgen", "--target", "web", "--out-dir", solverBindings, "--out-name", "bindings", compiled);
  if (profile === "release") optimizeWasm(solverBindings);
}

/** @param {string} folder of wasm-bindgen's output */
export const wasmIn = (folder) => join(folder, "bindings_bg.wasm");

/**
 * Runs wasm-opt from npm. One on PATH is never used: those before version 121 cannot read our wasm.
 * @param {string} folder of wasm-bindgen's output
 */
export function optimizeWasm(folder) {
  const strips = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  runTool("binaryen", "wasm-opt", wasmIn(folder), "-O2", ...strips, "--output", wasmIn(folder));
}

/** The bindings use these two globals, which Jest's jsdom lacks. */
const CODECS = 'import { TextDecoder, TextEncoder } from "@exodus/bytes/encoding-lite.js";\n';

/**
 * An esbuild plugin that resolves `#wasm` to a crate's bindings, which work inside `guard` from
 * www/api/guard.ts, and `#wasm/binary` to the wasm.
 * @param {string} folder of wasm-bindgen's output
 * @param {string} [beside] a file for the bundle to import the wasm from, in place of holding it
 * @returns {import("esbuild").Plugin}
 */
export function inlineWasm(folder, beside) {
  return {
    name: "inline-wasm",
    setup(build) {
      Object.assign(build.initialOptions, {
        // Only the bindings' own loader uses `import.meta`, and it is dropped as dead code.
        logOverride: { "empty-import-meta": "silent" },
        loader: { ...build.initialOptions.loader, ".wasm": "binary" },
        // The browser build of CODECS would rely on the globals.
        platform: "neutral",
        mainFields: ["module", "main"],
      });
      const binary = beside ? { path: beside, external: true } : { path: wasmIn(folder) };
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(folder, "bindings.js") }));
      build.onResolve({ filter: /^#wasm\/binary$/ }, () => binary);
      build.onLoad({ filter: /[\\/]bindings\.js$/ }, ({ path }) => ({
        contents: CODECS + readFileSync(path, "utf8"),
      }));
    },
  };
}
