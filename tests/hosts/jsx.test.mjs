// The JSX types. That they ask nothing of a project without the framework is tested with the installed package.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, runTool } from "../../scripts/shell.mjs";

const SOURCE = `import "../../pkg/element.js";
export const right = [
  <maze-walk value="S.G" step={3} loop max-paths={2} id="one" onsolve={({ detail }) => detail.paths[0]?.steps} />,
  <maze-walk step="end" ref={(element) => element?.play()}>S.G</maze-walk>,
];
// @ts-expect-error: an algorithm is a word
export const wrong = <maze-walk algorithm={3} />;
// @ts-expect-error: there is no such attribute
export const unknown = <maze-walk algo="astar" />;
`;

for (const framework of ["react", "preact"]) {
  test(`<maze-walk> type-checks in ${framework}`, (t) => {
    // Inside the project, so that the framework is found.
    mkdirSync(join(root, "target"), { recursive: true });
    const folder = mkdtempSync(join(root, "target", "jsx-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const compilerOptions = { strict: true, noEmit: true, module: "preserve", types: [] };
    const jsx = { jsx: "react-jsx", jsxImportSource: framework };
    writeFileSync(
      join(folder, "tsconfig.json"),
      JSON.stringify({ compilerOptions: { ...compilerOptions, ...jsx } }),
    );
    writeFileSync(join(folder, "app.tsx"), SOURCE);
    runTool("typescript", "tsc", "--project", folder);
  });
}
