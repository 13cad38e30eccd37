import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { activeTool, openExercise } from "../../model/tools.ts";
import { editingTools, type Tool, type View } from "../../model/view.ts";
import type { Context } from "./context.ts";
import { iconButton, input, textButton } from "./controls.ts";
import { icon } from "./icons.ts";

export function toolbar(context: Context, view: View) {
  const { state, words, commands } = context;
  const { canEdit } = state;
  const { controls } = words;
  const toolButton = (tool: Tool) => {
    const name = tool === "inspect" && openExercise(state) ? "answer" : tool;
    return html`<button type="button" class="tool" aria-pressed=${activeTool(state) === tool} @click=${() => commands.pickTool(tool)}>
        ${icon(name)}<span>${words.tools[name]}</span>
      </button>`;
  };
  // On a graph, a drag on bare paper moves the view with any tool.
  const tools: Tool[] = [
    ...(canEdit ? editingTools(view) : []),
    "inspect",
    ...(view.graph ? [] : ["pan" as const]),
  ];
  const setCost = (typed: string) => commands.pickCost(Number(typed));
  // A press on the board comes before the field's `change`. Half a number is left for its typist to finish.
  const followCost = (typed: string) => /^[1-9]\d*$/.test(typed) && setCost(typed);
  return html`<div class="toolbar">
    <div class="tools ${canEdit ? "editing" : ""}" role="group" aria-label=${controls.tools}>
      ${tools.map(toolButton)}
    </div>
    <div class="cluster">
      ${activeTool(state) === "cost" ? input("number", controls.brushCost, String(state.inputs.cost), setCost, followCost) : nothing}
      ${canEdit ? history(context, view) : nothing}
      ${canEdit ? (view.graph ? wholeGraph : wholeMaze)(context, view) : nothing}
    </div>
    <div class="cluster zoom">
      ${iconButton("minus", controls.zoomOut, commands.zoomOut, view.isZoomed)}
      ${iconButton("plus", controls.zoomIn, commands.zoomIn)}
      ${iconButton("fit", controls.fit, commands.fit, view.isZoomed)}
    </div>
  </div>`;
}

function history({ words: { controls }, commands }: Context, view: View) {
  return html`${iconButton("undo", controls.undo, commands.undo, view.canUndo)}
    ${iconButton("redo", controls.redo, commands.redo, view.canRedo)}`;
}

function wholeGraph({ words: { graph }, commands }: Context, view: View) {
  return html`${iconButton("arrange", graph.arrange, commands.arrangeGraph, !view.graph?.undrawn)}
    ${iconButton("text", graph.text.title, commands.showText)}`;
}

function wholeMaze({ words, commands }: Context, view: View) {
  const { controls } = words;
  const summary = createRef<HTMLElement>();
  const close = () => summary.value?.click();
  // On click rather than on submit, because a sandboxed frame submits no forms.
  const resize = (event: Event) => {
    event.preventDefault();
    const { form } = event.target as HTMLButtonElement;
    if (!form?.reportValidity()) return;
    const size = new FormData(form);
    commands.resize(Number(size.get("rows")), Number(size.get("cols")));
    close();
  };
  const clear = () => {
    commands.clear();
    close();
  };
  const dismiss = (event: KeyboardEvent | FocusEvent) => {
    const menu = event.currentTarget as HTMLDetailsElement;
    if ("key" in event && event.key === "Escape") menu.querySelector("summary")?.focus();
    const isLeft =
      "key" in event
        ? event.key === "Escape"
        : event.relatedTarget && !menu.contains(event.relatedTarget as Node);
    if (isLeft) menu.open = false;
  };
  const side = (name: "rows" | "cols") =>
    html`<label>${controls[name]}<input name=${name} type="number" min="1" max="16777216" required .value=${String(view[name])} /></label>`;
  return html`
    <details class="menu" @keydown=${dismiss} @focusout=${dismiss}>
      <summary ${ref(summary)} class="icon-button" aria-label=${controls.size} title=${controls.size}>${icon("size")}</summary>
      <form>
        ${side("rows")} ${side("cols")}
        <button class="text-button primary" @click=${resize}>${controls.resize}</button>
        ${textButton(controls.clear, clear)}
      </form>
    </details>`;
}
