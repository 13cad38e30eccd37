import { provision } from "./provision.mjs";
import { run } from "./shell.mjs";

provision();
run("trunk", "serve", "--offline", "--skip-version-check", ...process.argv.slice(2));
