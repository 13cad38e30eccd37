// Imports nothing from node_modules: this is what installs it.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, root, run } from "./shell.mjs";

const RUST = "1.96.0";
const OLDEST_RUST_MINOR = 95;
const TRUNK = "0.21.14";
const BINARYEN = "121";
const TARGET = "wasm32-unknown-unknown";
// The command and the crate must match exactly, so the crate's pin is the only one.
const BINDGEN = /^wasm-bindgen = .*"=(.+?)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1];

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mazewalk");
const tools = join(cache, `rust-${RUST}-trunk-${TRUNK}-binaryen-${BINARYEN}`);
const bindgen = join(cache, `wasm-bindgen-${BINDGEN}`);

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = [folder, process.env.PATH].join(delimiter);
}

function hasRust() {
  const minor = Number(ask("rustc", "--version")?.split(".")[1]);
  const standardLibrary = ask("rustc", "--print", "target-libdir", "--target", TARGET);
  return (
    minor >= OLDEST_RUST_MINOR &&
    existsSync(standardLibrary ?? "") &&
    ask("cargo", "clippy", "--version") !== null &&
    ask("cargo", "fmt", "--version") !== null
  );
}
const hasTrunk = () => ask("trunk", "--version")?.startsWith("trunk 0.21.") === true;
const hasWasmOpt = () => ask("wasm-opt", "--version") !== null;

function installWithMicromamba() {
  const packages = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`, `trunk=${TRUNK}`, `binaryen=${BINARYEN}`];
  run("micromamba", "create", "--yes", "--quiet", "--prefix", tools, "--channel", "conda-forge", ...packages);
}

function installWithRustup() {
  run("rustup", "target", "add", TARGET);
  run("rustup", "component", "add", "clippy", "rustfmt");
  if (!hasRust()) stop(`Rust 1.${OLDEST_RUST_MINOR} or later is needed. Run \`rustup update\`.`);
  if (!hasTrunk()) run("cargo", "install", `trunk@${TRUNK}`, "--locked", "--root", tools);
  if (!hasWasmOpt()) run("cargo", "install", "wasm-opt", "--root", tools);
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

export function installNodeModules() {
  /** @param {string} file */
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    // With scripts on, this would run our own `prepare`, which provisions.
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--dry-run=false");
  }
  addToPath(join(root, "node_modules", ".bin"));
}

/** Installs whatever is missing and puts every tool on this process's PATH. */
export function provision() {
  addToPath(join(tools, "bin"));
  addToPath(join(bindgen, "bin"));
  if (!(hasRust() && hasTrunk() && hasWasmOpt())) {
    if (ask("micromamba", "--version")) installWithMicromamba();
    else if (ask("rustup", "--version")) installWithRustup();
    else
      stop("mazewalk is built with Rust. Install rustup (https://rustup.rs) or micromamba, then try again.");
  }
  if (ask("wasm-bindgen", "--version") !== `wasm-bindgen ${BINDGEN}`) {
    // Not --locked: that lock file names crate versions that a registry may no longer serve.
    run("cargo", "install", `wasm-bindgen-cli@${BINDGEN}`, "--bin", "wasm-bindgen", "--root", bindgen);
  }
  installNodeModules();
  // Trunk runs offline so that it uses these tools, and passes that on to cargo.
  run("cargo", "fetch", "--locked");
}
