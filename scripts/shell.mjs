import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  // Standard output is left to `npm pack`, whose callers read the tarball's name from it.
  const output = process.env.npm_lifecycle_event === "prepare" ? process.stderr : "inherit";
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["inherit", output, "inherit"] });
  if (status === 0) return;
  console.error(`Failed: ${program} ${args.join(" ")}`, error?.message ?? "");
  process.exit(status ?? 1);
}

/**
 * What a program prints, or null when it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : null;
}
