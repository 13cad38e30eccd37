// A project outside the checkout, with the packed tarball installed and the files of consumer/ beside it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, scriptOf } from "../../scripts/shell.mjs";

/** Only there to turn a hang into a failure. */
const PATIENCE_MS = 600_000;

export const project = mkdtempSync(join(tmpdir(), "mazewalk-"));
process.on("exit", () => rmSync(project, { recursive: true, force: true }));

/** Runs a program in the project. It must succeed. */
function spawn(program, ...args) {
  const options = { cwd: project, encoding: "utf8", timeout: PATIENCE_MS };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(" ")} failed: ${error ?? ""}\n${stdout}${stderr}`);
  return { stdout, stderr };
}

/** What a program prints. */
export const run = (program, ...args) => spawn(program, ...args).stdout.trim();

/** The JSON that a fresh Node prints. */
export const runNode = (...args) => JSON.parse(run(process.execPath, ...args));

/** Runs a development tool of this repository in the project. */
export const runTool = (name, command, ...args) => run(process.execPath, scriptOf(name, command), ...args);

cpSync(join(root, "tests", "package", "consumer"), project, { recursive: true });
writeFileSync(join(project, "package.json"), '{ "private": true }');
export const [tarball] = JSON.parse(run("npm", "pack", root, "--ignore-scripts", "--json"));
const { stdout, stderr } = spawn(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  "--no-fund",
  `./${tarball.filename}`,
);
export const installLog = stdout + stderr;

export const installed = join(project, "node_modules", "mazewalk");
export const mazewalk = await import(pathToFileURL(join(project, "everything.mjs")));

/** Asserts that `call` throws a MazeError with this code, and a message that matches. */
export function assertRefused(call, code, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof mazewalk.MazeError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}

export const pairs = (cells) => cells.map(({ row, col }) => [row, col]);

export const openGrid = (rows, cols) => ({ rows, cols, walls: new Uint8Array(rows * cols) });

/** All that a Maze holds, as plain data. */
export function contentOf(maze) {
  const { rows, cols, start, goals } = maze;
  const cells = Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);
  const walls = cells.map((cell) => Number(maze.isWall(cell)));
  return { rows, cols, start, goals, walls, costs: cells.map((cell) => maze.costAt(cell)) };
}
