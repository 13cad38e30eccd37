import { html, nothing } from "lit-html";
import { ZOOM_STEP } from "../keyboard.ts";
import type { Tool, View } from "../view.ts";
import type { Widget } from "../widget.ts";
import { iconButton, input, textButton } from "./controls.ts";
import { icon } from "./icons.ts";

const EDITING_TOOLS: Tool[] = ["wall", "erase", "cost", "start", "goal"];
const MAX_COST = 65535;

export function toolbar(widget: Widget, view: View) {
  const { words, canEdit } = widget;
  const { controls } = words;
  const toolButton = (tool: Tool) => {
    const pick = () => {
      widget.tool = tool;
      widget.invalidate();
    };
    const name = tool === "inspect" && widget.question ? "answer" : tool;
    return html`<button type="button" class="tool" aria-pressed=${widget.activeTool === tool} @click=${pick}>
        ${icon(name)}<span>${words.tools[name]}</span>
      </button>`;
  };
  const zoom = (factor: number) => () => widget.act((board) => board.zoom(factor));
  const setCost = (typed: string) => {
    widget.cost = Math.max(1, Math.min(MAX_COST, Math.round(Number(typed))));
    widget.invalidate();
  };
  return html`<div class="toolbar">
    <div class="tools ${canEdit ? "editing" : ""}" role="group" aria-label=${controls.tools}>
      ${[...(canEdit ? EDITING_TOOLS : []), "inspect" as const, "pan" as const].map(toolButton)}
    </div>
    <div class="cluster">
      ${widget.activeTool === "cost" ? input("number", controls.brushCost, String(widget.cost), setCost) : nothing}
      ${canEdit ? editing(widget, view) : nothing}
    </div>
    <div class="cluster zoom">
      ${iconButton("minus", controls.zoomOut, zoom(1 / ZOOM_STEP), view.isZoomed)}
      ${iconButton("plus", controls.zoomIn, zoom(ZOOM_STEP))}
      ${iconButton("fit", controls.fit, zoom(0), view.isZoomed)}
    </div>
  </div>`;
}

function editing(widget: Widget, view: View) {
  const { controls } = widget.words;
  const close = () => widget.root.querySelector<HTMLElement>(".menu[open] summary")?.click();
  // On click rather than on submit, because a sandboxed frame submits no forms.
  const resize = (event: Event) => {
    event.preventDefault();
    const { form } = event.target as HTMLButtonElement;
    if (!form?.reportValidity()) return;
    const size = new FormData(form);
    widget.act((board) => board.resize(Number(size.get("rows")), Number(size.get("cols"))));
    close();
  };
  const clear = () => {
    widget.act((board) => board.clear());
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
    ${iconButton("undo", controls.undo, () => widget.act((board) => board.undo()), view.canUndo)}
    ${iconButton("redo", controls.redo, () => widget.act((board) => board.redo()), view.canRedo)}
    <details class="menu" @keydown=${dismiss} @focusout=${dismiss}>
      <summary class="icon-button" aria-label=${controls.size} title=${controls.size}>${icon("size")}</summary>
      <form>
        ${side("rows")} ${side("cols")}
        <button class="text-button primary" @click=${resize}>${controls.resize}</button>
        ${textButton(controls.clear, clear)}
      </form>
    </details>`;
}
