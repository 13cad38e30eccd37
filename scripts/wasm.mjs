// From a crate to JavaScript with the wasm inside it.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { TARGET } from "./provision.mjs";
import { ask, root, run, runTool } from "./shell.mjs";

export const solverBindings = join(root, "target", "bindings", "wasm");
export const teachBindings = join(root, "target", "bindings", "teach");
export const boardBindings = join(root, "target", "bindings", "board");

/**
 * Compiles a crate and writes `bindings.js`, `bindings.d.ts` and `bindings_bg.wasm` to `folder`.
 * @param {string} crate
 * @param {string} folder
 * @param {"release" | "quick"} profile
 */
export function buildBindings(crate, folder, profile) {
  // Cargo skips LTO for a crate that is an rlib too, so this asks for the cdylib alone.
  const options = ["--profile", profile, "--target", TARGET, "--crate-type", "cdylib"];
  run("cargo", "rustc", "--package", crate, "--lib", ...options);
  const { target_directory } = JSON.parse(
    ask("cargo", "metadata", "--no-deps", "--format-version=1") ?? "{}",
  );
  const compiled = join(target_directory, TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
  rmSync(folder, { recursive: true, force: true });
  run("wasm-bindgen", "--target", "web", "--out-dir", folder, "--out-name", "bindings", compiled);
  if (profile === "release") optimizeWasm(folder);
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

/**
 * How a bundle gets the bytes of its wasm, and `TextDecoder` and `TextEncoder` for the bindings.
 * @typedef {{ binary: (wasm: Buffer) => string, codecs: string }} Packing
 */

/** Jest's jsdom lacks the global codecs. */
const LIBRARY_CODECS = "@exodus/bytes/encoding-lite.js";

/**
 * It goes in a constant at the top of a module. Inside a function, the engine would scan it a second time.
 * @param {Buffer} wasm
 */
const pack = (wasm) => deflateRawSync(wasm, { level: 9 }).toString("base64");

/** @satisfies {Record<string, Packing>} */
export const PACKINGS = {
  /** The smallest download, for any host. */
  deflated: {
    binary: (wasm) => `
      import { fromBase64 } from "@exodus/bytes/base64.js";
      import { inflateSync } from "fflate/browser";
      const packed = "${pack(wasm)}";
      export default () => inflateSync(fromBase64(packed), { out: new Uint8Array(${wasm.length}) });`,
    codecs: LIBRARY_CODECS,
  },
  /** The same bytes, unpacked sooner by Node's own code. A file beside the script would be lost by bundlers. */
  node: {
    binary: (wasm) => `
      import { inflateRawSync } from "node:zlib";
      const packed = "${pack(wasm)}";
      export default () => inflateRawSync(Buffer.from(packed, "base64"), { chunkSize: ${wasm.length} });`,
    codecs: "node:util",
  },
  /** Cloudflare Workers compile no wasm from bytes, but can import it. */
  workerd: {
    binary: () => 'import module from "./workerd.wasm"; export default () => module;',
    codecs: LIBRARY_CODECS,
  },
};

/** What these put into a bundle, for its notices. */
export const PACKING_LIBRARIES = ["@exodus/bytes", "fflate"];

/**
 * An esbuild plugin that resolves `#wasm` to a crate's bindings, which work inside `guard` from
 * www/api/guard.ts, and `#wasm/binary` to the wasm.
 * @param {string} folder of wasm-bindgen's output
 * @param {Packing} packing
 * @returns {import("esbuild").Plugin}
 */
export function inlineWasm(folder, { binary, codecs } = PACKINGS.deflated) {
  return {
    name: "inline-wasm",
    setup(build) {
      Object.assign(build.initialOptions, {
        logOverride: {
          // Only the bindings' own loader uses `import.meta`, and it is dropped as dead code.
          "empty-import-meta": "silent",
          // wasm-bindgen lists a module once for each function that the wasm imports from it directly.
          "duplicate-object-key": "silent",
        },
        // The browser build of the codecs would rely on the globals.
        platform: "neutral",
        mainFields: ["module", "main"],
        external: ["node:*", "./workerd.wasm"],
      });
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(folder, "bindings.js") }));
      build.onResolve({ filter: /^#wasm\/binary$/ }, () => ({ path: wasmIn(folder) }));
      build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: binary(readFileSync(path)),
        resolveDir: root,
      }));
      build.onLoad({ filter: /[\\/]bindings\.js$/ }, ({ path }) => ({
        contents: `import { TextDecoder, TextEncoder } from "${codecs}";\n${readFileSync(path, "utf8")}`,
      }));
    },
  };
}
