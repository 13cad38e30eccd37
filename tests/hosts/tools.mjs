// The real tools that the examples are built with. They are installed on first use, into the user's cache.
import { execFile } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { cache } from "../../scripts/provision.mjs";
import { ask } from "../../scripts/shell.mjs";

const MDBOOK = "0.5.2";
const PYTHON_PACKAGES = {
  mkdocs: "1.6.1",
  "mkdocs-material": "9.8.3",
  sphinx: "9.0.4",
  "myst-parser": "5.2.1",
};

export const execute = promisify(execFile);

/** Fills a folder of the cache once. An install that was cut short has no mark, and starts over. */
async function installed(name, install) {
  const folder = join(cache, name);
  const mark = join(folder, "installed");
  if (!existsSync(mark)) {
    rmSync(folder, { recursive: true, force: true });
    await install(folder);
    writeFileSync(mark, "");
  }
  return folder;
}

export async function mdbook() {
  if (ask("mdbook", "--version")) return "mdbook";
  const folder = await installed(`mdbook-${MDBOOK}`, (prefix) =>
    ask("micromamba", "--version")
      ? execute("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", `mdbook=${MDBOOK}`])
      : execute("cargo", ["install", `mdbook@${MDBOOK}`, "--root", prefix]),
  );
  return join(folder, "bin", "mdbook");
}

/** A Python that has MkDocs Material and Sphinx. */
export async function python() {
  const pins = Object.entries(PYTHON_PACKAGES);
  const folder = await installed(pins.flat().join("-"), async (venv) => {
    if (!ask("python3", "-c", "import sys, ensurepip; print(sys.version_info >= (3, 11) or '')"))
      throw new Error("The MkDocs and Sphinx examples need Python 3.11 or later, with venv, as python3.");
    await execute("python3", ["-m", "venv", venv]);
    await execute(join(venv, "bin", "python"), [
      "-m",
      "pip",
      "install",
      ...pins.map((pin) => pin.join("==")),
    ]);
  });
  return join(folder, "bin", "python");
}
