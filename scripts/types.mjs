// Checks the TypeScript against the types that Rust generates. The bindings must have been built.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, run, runTool } from "./shell.mjs";

rmSync(join(root, "target", "typescript"), { recursive: true, force: true });
run("cargo", "test", "--quiet", "--package", "mazewalk-board", "tests::typescript");
runTool("typescript", "tsc");
