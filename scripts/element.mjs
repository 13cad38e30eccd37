// Writes the widget's half of pkg/: element.js, its types, and the one-file script.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleWidget } from "./bundle.mjs";
import { jsxTypes } from "./jsx-types.mjs";
import { root } from "./shell.mjs";

const pkg = join(root, "pkg");

/** @param {string} site a built site, whose script is the one that ships */
export async function buildElement(site) {
  // The brace makes the whole bundle conditional, so that a server can import it.
  await bundleWidget("element/index.ts", join(pkg, "element.js"), {
    around: ['if (typeof customElements !== "undefined") {', "}"],
  });
  const types = readFileSync(join(root, "www", "element", "types.ts"), "utf8");
  writeFileSync(
    join(pkg, "element.d.ts"),
    types.replace("../api/index.ts", "./index.js") + (await jsxTypes()),
  );
  copyFileSync(join(site, "mazewalk.js"), join(pkg, "mazewalk.js"));
}
