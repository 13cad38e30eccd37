import { provision } from "./provision.mjs";
import { run } from "./shell.mjs";

provision();
console.error("mazewalk: building the page. The first time takes about 90 s; then Trunk prints its address.");
run("trunk", "serve", "--offline", "--skip-version-check", ...process.argv.slice(2));
