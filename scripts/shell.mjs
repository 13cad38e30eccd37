import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function runOrExit(program, args, options) {
  // Standard output is left to `npm pack`, whose callers read the tarball's name from it.
  const output = process.env.npm_lifecycle_event === "prepack" ? process.stderr : "inherit";
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ["inherit", output, "inherit"],
    ...options,
  });
  if (status === 0) return;
  console.error(`Failed: ${program} ${args.join(" ")}`, error?.message ?? "");
  process.exit(status ?? 1);
}

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export const run = (program, ...args) => runOrExit(program, args);

/**
 * Installs what a folder's lock file names. On Windows npm is a `.cmd` file, which only a shell can start.
 * @param {string} folder
 */
export const npmInstall = (folder) =>
  runOrExit("npm ci --ignore-scripts --include=dev --dry-run=false --no-audit --no-fund", [], {
    cwd: folder,
    shell: true,
  });

/**
 * The script behind an installed package's command. Node runs it on any system, unlike npm's shim for it.
 * @param {string} name the package
 * @param {string} command
 * @param {string} [folder] where `node_modules` is
 */
export function scriptOf(name, command, folder = root) {
  const installed = join(folder, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  return join(installed, typeof bin === "string" ? bin : bin[command]);
}

/**
 * Runs an installed package's command.
 * @param {string} name the package
 * @param {string} command
 * @param {string[]} args
 */
export const runTool = (name, command, ...args) => run(process.execPath, scriptOf(name, command), ...args);

/**
 * What a program prints, or null when it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : null;
}
