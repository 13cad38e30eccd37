// The board's wasm and the widget's words, in Node.
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/shell.mjs";
import { boardBindings, inlineWasm } from "../../scripts/wasm.mjs";

const files = ["model/model.ts", "element/narration.ts", "element/findings.ts", "element/messages/index.ts"];
const { outputFiles } = await build({
  stdin: {
    contents: files.map((file) => `export * from "./${file}";`).join(""),
    resolveDir: join(root, "www"),
  },
  bundle: true,
  format: "esm",
  target: "es2022",
  write: false,
  plugins: [inlineWasm(boardBindings)],
});
const widget = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

export const [english, chinese] = ["en", "zh"].map(widget.messagesFor);
export const { compare, describeHold, listConventions } = widget;

/** Lends `use` a model of the scene, once it is solved. */
export const withScene = (text, use) => new widget.Model().withCopy(text, () => {}, use);

export const sentence = (words, model) =>
  widget.narrate(widget.inScene(words, model), model, model.view).text;

export function badge(words, model, lane = model.view.lane) {
  const { view } = model;
  const { title, why = "" } = widget.describeGuarantee(
    widget.inScene(words, model),
    view.mode,
    view.lanes[lane].outcome,
    false,
  );
  return `${title}. ${why}`.trim();
}

export function code(words, model) {
  const { method } = model.view.lanes[model.view.lane].outcome;
  return model.queries
    .code()
    .map((line) => ({ ...line, text: widget.describeStatement(words, model.view, method, line) }));
}
