// The shape of www/: what may import what, type imports included.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";

/** A folder imports only from itself and from the layers before its own. */
const LAYERS = [
  ["api"],
  ["teach"],
  ["model"],
  ["element"],
  ["page"],
  ["embed", "lessons", "examples", "tester"],
];
const MOST_LOOSE_FILES = 19;

const www = join(root, "www");
const files = readdirSync(www, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(ts|mjs|css)$/.test(path));

function importsOf(file) {
  const found = readFileSync(join(www, file), "utf8").matchAll(/\b(?:from|import)\s*\(?"(\.[^"]+)"/g);
  return [...found]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((to) => files.includes(to));
}

const imports = new Map(files.map((file) => [file, importsOf(file)]));

test("imports are found, of types too", () => {
  assert.ok(imports.get("element/views/context.ts").includes("model/model.ts"));
});

test("no files import each other in a circle", () => {
  const [circles, seen] = [[], new Set()];
  function follow(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file)) follow(next, [...trail, file]);
  }
  for (const file of files) follow(file, []);
  assert.deepEqual(circles, []);
});

test("a folder imports only the layers below it", () => {
  const folderOf = (file) => file.split("/")[0];
  const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));
  const isAllowed = (from, to) => folderOf(from) === folderOf(to) || layerOf(to) < layerOf(from);
  const breaches = files.flatMap((from) =>
    imports.get(from).flatMap((to) => (isAllowed(from, to) ? [] : `${from} → ${to}`)),
  );
  assert.deepEqual(breaches, []);
});

test("no folder holds 20 loose files", () => {
  const folders = files.map((file) => posix.dirname(file));
  const isCrowded = (folder) => folders.filter((one) => one === folder).length > MOST_LOOSE_FILES;
  assert.deepEqual([...new Set(folders)].filter(isCrowded), []);
});
