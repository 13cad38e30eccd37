// The fields and buttons for the node or edge that is selected. They take the legend's place, so nothing moves.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Change } from "#rust/Change.ts";
import type { Selection } from "#rust/Selection.ts";
import type { View } from "../../../model/view.ts";
import type { Context } from "../context.ts";
import { iconButton, input } from "../controls.ts";
import { type IconName, icon } from "../icons.ts";

/** Nothing, unless something is being edited. */
export function partEditor(context: Context, { graph }: View) {
  const { state, words, commands } = context;
  if (!graph || !state.canEdit || !(graph.selected || graph.tail !== undefined)) return undefined;
  const { selected, tail = "" } = graph;
  const leave = () => {
    commands.focusBoard();
    commands.deselect();
  };
  const onKey = (event: KeyboardEvent) => {
    const field = event.target instanceof HTMLInputElement ? event.target : undefined;
    if (event.isComposing) return;
    // Leaving a field is what applies it.
    if (event.key === "Enter" && field) commands.focusBoard();
    if (event.key !== "Escape") return;
    if (field && selected)
      field.value = field.closest(".name") && selected.kind === "node" ? selected.name : numberOf(selected);
    leave();
  };
  const body = selected
    ? keyed(`${selected.kind} ${selected.id}`, controls(context, selected))
    : html`<span class="what">${words.graph.chooseHead(tail)}</span>`;
  return html`<div class="key part-editor" role="group" aria-label=${selected ? describePart(context.words, selected) : nothing}
    @keydown=${onKey}>${body}${iconButton("close", selected ? words.graph.editor.done : words.controls.cancel, leave)}</div>`;
}

export const describePart = ({ graph }: Context["words"], part: Selection) =>
  part.kind === "node" ? graph.editor.node(part.name) : graph.edge(part.from, part.to, part.isBothWays);

const numberOf = (part: Selection) => (part.kind === "node" ? part.estimate : part.cost);

function controls({ words, commands }: Context, part: Selection) {
  const { editor } = words.graph;
  const change = (what: Change) => commands.changePart({ kind: part.kind, id: part.id }, what);
  const toggle = (name: IconName, label: string, isOn: boolean, what: Change) =>
    html`<button type="button" class="tool" aria-label=${label} title=${label} aria-pressed=${isOn}
      @click=${() => change(what)}>${icon(name)}<span>${label}</span></button>`;
  // An input method may give full-width digits.
  const setNumber = (typed: string) => change({ kind: "number", value: typed.normalize("NFKC") });
  const number = (shown: string, label: string) =>
    html`<label class="number">${shown}${input("text", label, numberOf(part), setNumber)}</label>`;
  const remove = iconButton("erase", editor.remove, () => {
    commands.focusBoard();
    change({ kind: "remove" });
  });
  if (part.kind === "edge") {
    return html`<span class="what">${part.from} ${part.isBothWays ? "–" : "→"} ${part.to}</span>
      ${number(editor.cost, editor.cost)}
      ${toggle("bothWays", editor.bothWays, part.isBothWays, { kind: "toggle-both-ways" })}
      ${iconButton("reverse", editor.reverse, () => change({ kind: "reverse" }))} ${remove}`;
  }
  const beginEdge = () => {
    commands.focusBoard();
    commands.beginEdge(part.id);
  };
  return html`<label class="name">${input("text", editor.name, part.name, (value) => change({ kind: "rename", value }))}</label>
    ${number("h", editor.estimate)}
    ${toggle("start", words.tools.start, part.isStart, { kind: "make-start" })}
    ${toggle("goal", words.tools.goal, part.isGoal, { kind: "toggle-goal" })}
    ${iconButton("edge", editor.newEdge, beginEdge)} ${remove}`;
}
