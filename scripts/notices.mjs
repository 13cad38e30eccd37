// The licences of what is inside a bundle. They go in the bundle itself, because it is copied on its own.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, root } from "./shell.mjs";

const COPYRIGHT = /^copyright (\(c\)|©|\d).*$/gim;

/** These are compiled in but are no dependency. Their MIT terms are worded as ours are. */
const IN_RUSTS_LIBRARY = [
  "Rust's library. Copyright (c) The Rust Project Contributors",
  "dlmalloc. Copyright (c) 2014 Alex Crichton",
  "hashbrown. Copyright (c) 2016 Amanieu d'Antras",
];

/**
 * The name and folder of each outside crate that is compiled into a crate's wasm.
 * @param {string} crate
 * @returns {[string, string][]}
 */
function cratesIn(crate) {
  const target = "wasm32-unknown-unknown";
  const tree = ask(
    "cargo",
    "tree",
    "--package",
    crate,
    "--target",
    target,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  const metadata = ask("cargo", "metadata", "--format-version=1", "--filter-platform", target);
  if (!tree || !metadata) throw new Error(`cargo could not list the dependencies of ${crate}.`);
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, source: string | null, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/**
 * A comment with each part's copyright lines, and each wording of a licence once. Where a part offers a choice,
 * we take MIT.
 * @param {{ crate?: string, packages: string[] }} parts
 */
export function notices({ crate, packages }) {
  /** @type {[string, string][]} */
  const parts = [["mazewalk (MIT OR Apache-2.0)", root], ...(crate ? cratesIn(crate) : [])];
  const builtIn = crate ? IN_RUSTS_LIBRARY : [];
  for (const name of packages) parts.push([name, join(root, "node_modules", name)]);
  /** @type {Map<string, string[]>} */
  const holdersByTerms = new Map();
  for (const [name, folder] of parts) {
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const file = files.find((one) => /mit/i.test(one)) ?? files[0];
    const text = file ? readFileSync(join(folder, file), "utf8") : "";
    const terms =
      /(Permission is hereby granted|Redistribution and use).*?(IN\s+THE\s+SOFTWARE|SUCH\s+DAMAGE)\./s
        .exec(text)?.[0]
        .replace(/\s+/g, " ")
        .trim();
    if (!terms) throw new Error(`${name} has neither the MIT nor a BSD licence. Review it before it ships.`);
    holdersByTerms.set(terms, [
      ...(holdersByTerms.get(terms) ?? []),
      [name, ...(text.match(COPYRIGHT) ?? [])].join(". "),
      ...(folder === root ? builtIn : []),
    ]);
  }
  return `/*!\n${[...holdersByTerms].map(([terms, holders]) => `${holders.join("\n")}\n${terms}`).join("\n\n")}\n*/`;
}
