// Imports nothing from node_modules: this is what installs it.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, npmInstall, root, run } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
const RUST = "1.96.0";
const OLDEST_RUST = "1.95.0";
const TRUNK = "0.21.14";
// The command and the crate must match exactly.
const BINDGEN = /^wasm-bindgen = .*"=(.+?)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1];

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mazewalk");
const fromConda = join(cache, `rust-${RUST}-trunk-${TRUNK}`);
const trunkFolder = join(cache, `trunk-${TRUNK}`);
const bindgenFolder = join(cache, `wasm-bindgen-command-${BINDGEN}`);

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = [folder, process.env.PATH].join(delimiter);
}

/**
 * Whether a program is on PATH in this version or a later one.
 * @param {string} program
 * @param {string} oldest
 */
export function isAtLeast(program, oldest) {
  const version = ask(program, "--version")?.match(/\d+(\.\d+)*/)?.[0];
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

const hasRust = () => isAtLeast("rustc", OLDEST_RUST);
const hasTarget = () => existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET) ?? "");
// Trunk's settings and hooks may change with its minor version.
const hasTrunk = () => isAtLeast("trunk", TRUNK) && !isAtLeast("trunk", "0.22");
const hasBindgen = () => ask("wasm-bindgen", "--version")?.split(" ")[1] === BINDGEN;

/**
 * Says what is about to happen and how long it takes on two cores, and afterwards how long it took.
 * @param {string} what
 * @param {string} usually
 * @param {() => void} action
 */
function announce(what, usually, action) {
  console.error(`mazewalk: ${what}. This happens once, and takes about ${usually}.`);
  const began = Date.now();
  action();
  console.error(`mazewalk: done in ${Math.round((Date.now() - began) / 1000)} s.`);
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function installWithMicromamba() {
  const packages = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`, `trunk=${TRUNK}`];
  const options = ["--yes", "--quiet", "--prefix", fromConda, "--channel", "conda-forge"];
  announce("installing Rust and Trunk from conda-forge", "20 s", () =>
    run("micromamba", "create", ...options, ...packages),
  );
}

function installWithCargo() {
  const hasRustup = ask("rustup", "--version") !== null;
  if (!hasRust()) {
    const fix = hasRustup ? "Run `rustup update`" : "Install rustup (https://rustup.rs) or micromamba";
    stop(`mazewalk is built with Rust ${OLDEST_RUST} or later. ${fix}, then try again.`);
  }
  if (!hasTarget()) {
    if (!hasRustup) stop(`This Rust has no ${TARGET} target. Add it, or install rustup or micromamba.`);
    announce("adding Rust's WebAssembly target", "10 s", () => run("rustup", "target", "add", TARGET));
  }
  if (hasTrunk()) return;
  // Trunk compiles only with its lock file, which names a libdeflate whose AVX-512 code GCC 16 rejects.
  const without = ["AVX512VNNI", "VPCLMULQDQ"].map((set) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${set}`);
  process.env.CFLAGS = [process.env.CFLAGS ?? "", ...without].join(" ");
  // Trunk mostly waits for other programs, so it is left unoptimised.
  const options = ["--locked", "--debug", "--config", "profile.dev.debug=false", "--no-default-features"];
  announce("compiling Trunk", "5 minutes", () =>
    run("cargo", "install", `trunk@${TRUNK}`, ...options, "--root", trunkFolder),
  );
}

function installBindgen() {
  const source = join(root, "scripts", "wasm-bindgen");
  const options = [
    "--locked",
    "--force",
    "--root",
    bindgenFolder,
    "--target-dir",
    join(root, "target", "tools"),
  ];
  announce("compiling wasm-bindgen", "40 s", () => run("cargo", "install", "--path", source, ...options));
}

/** @param {string} [folder] one with a package-lock.json */
export function installNodeModules(folder = root) {
  /** @param {string} file */
  const changed = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    announce("installing npm packages", "15 s", () => npmInstall(folder));
  }
}

/** Adds rustfmt and clippy, which rustup's minimal profile leaves out. */
export function provisionLinters() {
  if (ask("cargo", "clippy", "--version") && ask("cargo", "fmt", "--version")) return;
  run("rustup", "component", "add", "clippy", "rustfmt");
}

/** Installs whatever is missing and puts every tool on this process's PATH. */
export function provision() {
  // By convention any value but the empty one turns colour off. Trunk accepts only "true" and "false".
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  else delete process.env.NO_COLOR;

  // conda-forge keeps Windows programs under Library.
  for (const folder of [fromConda, join(fromConda, "Library"), trunkFolder, bindgenFolder]) {
    addToPath(join(folder, "bin"));
  }
  if (!(hasRust() && hasTarget() && hasTrunk())) {
    if (ask("micromamba", "--version")) installWithMicromamba();
    else installWithCargo();
  }
  if (!hasBindgen()) installBindgen();
  installNodeModules();
  // Trunk runs offline so that it uses these tools, and passes that on to cargo.
  run("cargo", "fetch", "--locked");
}
