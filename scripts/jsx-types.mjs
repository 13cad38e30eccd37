// The declarations that let React and Preact write <maze-walk>, made from the table of attributes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "./shell.mjs";

const TYPES = { text: "string", number: "number | string", flag: 'boolean | "" | "true" | "false"' };

/**
 * A project without the framework has no such module and no such names, hence the `@ts-ignore`s.
 * @param {string} framework
 * @param {string} props the framework's own props for any element
 */
const augment = (framework, props) => `
// @ts-ignore
declare module "${framework}" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "maze-walk": MazeWalkProps & Omit<${props}, keyof MazeWalkProps>;
    }
  }
}
`;

/** To follow www/element/types.ts. */
export async function jsxTypes() {
  const source = readFileSync(join(root, "www", "model", "attributes.ts"), "utf8");
  const { code } = await transform(source, { loader: "ts" });
  /** @type {typeof import("../www/model/attributes.ts")} */
  const { ATTRIBUTES } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const fields = Object.entries(ATTRIBUTES).map(
    ([name, { type }]) => `  "${name}"?: ${TYPES[type ?? "text"]} | undefined;`,
  );
  return `
/** The attributes of \`<maze-walk>\` in JSX, and a handler for each event, such as \`onsolve\`. */
export type MazeWalkProps = {
${fields.join("\n")}
} & { [Type in keyof MazeWalkEventMap as \`on\${Type}\`]?: ((event: MazeWalkEventMap[Type]) => unknown) | undefined };
${augment("react", 'import("react").DetailedHTMLProps<import("react").HTMLAttributes<MazeWalkElement>, MazeWalkElement>')}${augment("preact", 'import("preact").HTMLAttributes<MazeWalkElement>')}`;
}
