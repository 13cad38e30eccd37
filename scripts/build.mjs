// Writes the site to dist/ and the package's files to pkg/.
import { join } from "node:path";
import { provision } from "./provision.mjs";
import { root, run } from "./shell.mjs";

provision();
// These need what has just been installed.
const { buildPackage } = await import("./package.mjs");
const { buildElement } = await import("./element.mjs");
const { buildGame } = await import("./game.mjs");

const site = join(root, "dist");
run("trunk", "build", "--offline", "--skip-version-check");
await buildPackage();
await buildElement(site);
await buildGame(site);
