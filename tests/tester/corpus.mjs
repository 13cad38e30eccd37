// Programs written as students write them. Their first comments give their rules and, for a buggy one, its cause and
// a phrase of the reason. These labels are model-labelled: each program was written to have that one bug.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";

function read(kind, language) {
  const folder = join(root, "tests", "fixtures", "programs", kind, language);
  return readdirSync(folder).map((name) => {
    const code = readFileSync(join(folder, name), "utf8");
    const field = (key) => new RegExp(`^(?://|#) ${key}: (.*)$`, "m").exec(code)?.[1];
    const rules = JSON.parse(field("rules") ?? "{}");
    return { name, language, code, rules, cause: field("cause"), says: field("says") };
  });
}

export const [CORRECT, BUGGY] = ["correct", "buggy"].map((kind) => [
  ...read(kind, "javascript"),
  ...read(kind, "python"),
]);

export const program = (name) => [...CORRECT, ...BUGGY].find((one) => one.name === name);
