// Every check, the quickest first. `npm test -- lint rust` runs those stages alone, and `--quick` builds faster.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { provision, provisionLinters } from "./provision.mjs";
import { root, run, runTool } from "./shell.mjs";

function lint() {
  provisionLinters();
  runTool("@biomejs/biome", "biome", "ci", "--error-on-warnings");
  for (const manifest of ["Cargo.toml", "scripts/wasm-bindgen/Cargo.toml"]) {
    run("cargo", "fmt", "--all", "--manifest-path", manifest, "--check");
    const everything = ["--workspace", "--all-targets", "--manifest-path", manifest];
    run("cargo", "clippy", ...everything, "--", "--deny", "warnings");
  }
}

/** The test files of each folder under tests/ that has any. Each such folder is a stage. */
const suites = new Map(
  readdirSync(join(root, "tests")).flatMap((folder) => {
    const files = readdirSync(join(root, "tests", folder)).filter((file) => file.endsWith(".test.mjs"));
    return files.length > 0 ? [[folder, files.map((file) => join("tests", folder, file))]] : [];
  }),
);
const stages = ["lint", "rust", "types", ...suites.keys()];

const asked = process.argv.slice(2).filter((argument) => argument !== "--quick");
const unknown = asked.find((stage) => !stages.includes(stage));
if (unknown) {
  console.error(`There is no stage "${unknown}". Use any of: ${stages.join(", ")}.`);
  process.exit(2);
}
const chosen = asked.length > 0 ? asked : stages;
const files = chosen.flatMap((stage) => suites.get(stage) ?? []);

provision();
if (chosen.includes("lint")) lint();
// A test that is skipped says so, which the harness would hide.
if (chosen.includes("rust")) run("cargo", "test", "--workspace", "--no-fail-fast", "--", "--nocapture");
// The bindings' types come from the build.
if (chosen.includes("types") || files.length > 0) await import("./build.mjs");
// The test of messages reads the types that this writes.
if (chosen.includes("types") || chosen.includes("messages")) await import("./types.mjs");
if (files.length > 0) {
  run(process.execPath, "--test", "--test-reporter=spec", "--test-concurrency=2", ...files);
}
