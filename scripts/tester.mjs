// Writes "Test my program": test.html, its script and styles, and the copy of Pyodide that it loads on demand.
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleWidget, workerSource } from "./bundle.mjs";
import { root } from "./shell.mjs";

const source = join(root, "www", "tester");
const pyodide = join(root, "node_modules", "pyodide");

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** CodeMirror, as far as it is in the bundle. */
const EDITOR_PACKAGES = [
  ...["autocomplete", "commands", "lang-javascript", "lang-python", "language", "state", "view"].map(
    (name) => `@codemirror/${name}`,
  ),
  ...["common", "highlight", "javascript", "lr", "python"].map((name) => `@lezer/${name}`),
  ...["@marijn/find-cluster-break", "crelt", "style-mod", "w3c-keyname"],
];

/**
 * It goes inside the page's script, since the sandbox can fetch nothing.
 * @param {string} language
 */
const runner = (language) =>
  workerSource(`tester/running/${language}-worker.ts`, { loader: { ".py": "text" } });

/** @param {string} folder */
function copyPyodide(folder) {
  mkdirSync(folder, { recursive: true });
  for (const file of PYODIDE_FILES) copyFileSync(join(pyodide, file), join(folder, file));
  const { version } = JSON.parse(readFileSync(join(pyodide, "package.json"), "utf8"));
  const notice = readFileSync(join(source, "pyodide-notice.txt"), "utf8");
  writeFileSync(join(folder, "NOTICE.txt"), notice.replaceAll("VERSION", version));
}

/** @param {string} site */
export async function buildTester(site) {
  const workers = { javascript: await runner("javascript"), python: await runner("python") };
  const sizes = Object.fromEntries(PYODIDE_FILES.map((file) => [file, statSync(join(pyodide, file)).size]));
  const define = { WORKERS: JSON.stringify(workers), PYODIDE_FILES: JSON.stringify(sizes) };
  await Promise.all([
    bundleWidget("tester/main.ts", join(site, "test.js"), { packages: EDITOR_PACKAGES, define }),
    bundle("tester/test.css", join(site, "test.css")),
  ]);
  copyFileSync(join(source, "test.html"), join(site, "test.html"));
  copyPyodide(join(site, "pyodide"));
}
