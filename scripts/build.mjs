// Writes the site to dist/ and the package's files to pkg/. With --quick, the wasm is less optimised.
import { join } from "node:path";
import { provision } from "./provision.mjs";
import { root, run } from "./shell.mjs";

provision();
// These need what has just been installed.
const { buildPackage } = await import("./package.mjs");
const { buildTeach } = await import("./teach.mjs");
const { buildElement } = await import("./element.mjs");
const { buildGame } = await import("./game.mjs");

const isQuick = process.argv.includes("--quick");
const site = join(root, "dist");
run("trunk", "build", "--offline", "--skip-version-check", ...(isQuick ? [] : ["--release"]));
await buildPackage(isQuick ? "quick" : "release");
await buildTeach(isQuick ? "quick" : "release");
await buildElement(site);
await buildGame(site);
