// Every check, the quickest first.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { provision } from "./provision.mjs";
import { root, run } from "./shell.mjs";

provision();
run("cargo", "fmt", "--all", "--check");
run("biome", "ci", "--error-on-warnings");
run("cargo", "clippy", "--workspace", "--all-targets", "--", "--deny", "warnings");
run("cargo", "test", "--workspace");
// The types of the bindings come from the build.
await import("./build.mjs");
run("tsc");

const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" });
const tests = files.filter((file) => file.endsWith(".test.mjs")).map((file) => join("tests", file));
run(process.execPath, "--test", "--test-reporter=spec", "--test-concurrency=2", ...tests);
