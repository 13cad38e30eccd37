// The search tree, which grows beside the board. Rust has placed its nodes across; their levels are spaced here.
import { html, nothing, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { TreeNode } from "#rust/TreeNode.ts";
import type { State } from "../../../model/model.ts";
import { showsTree } from "../../../model/panels.ts";
import { focusedLane, isSamePlace, leavesRoomForTree, nodeCount, type View } from "../../../model/view.ts";
import { figure, formula } from "../../format.ts";
import type { Context } from "../context.ts";

/** In pixels, before the drawing is scaled to its panel. */
const MARGIN = 12;
const BETWEEN_LEVELS = 22;
const HEIGHTS = { name: 24, withFigures: 36 };
/** A larger maze has a tree too deep to read, so it is drawn only where the author asks. */
const MOST_CELLS_OFFERED = 400;

const PRUNED: TreeNode["fate"][] = ["replaced", "discarded", "repeated", "cycle", "over-bound"];

/** The step that each widget's tree was last scrolled to. Between steps it stays where the reader put it. */
const followed = new WeakMap<State, string>();

export const offersTree = (state: State, view: View) =>
  showsTree(state) || view.graph !== undefined || nodeCount(view) <= MOST_CELLS_OFFERED;

/** The board, and the tree if it is on show. */
export function withTree(context: Context, view: View, stage: HTMLElement) {
  if (!showsTree(context.state) || context.state.isSecret || context.isPreview) return stage;
  // A maze's tree is deep, and a large graph's is wide.
  const isBelow = view.lanes.length > 1 || (view.graph !== undefined && !leavesRoomForTree(view));
  return html`<div class="with-tree ${isBelow ? "stacked" : "abreast"}">${stage}${treePanel(context, view)}</div>`;
}

function treePanel(context: Context, view: View) {
  const { state, commands } = context;
  const words = context.words.conventions.tree;
  const method = focusedLane(view).outcome?.method;
  const { nodes, width, levels, isCut, isSolved } = state.queries.tree();
  const height = nodes.some(({ figures }) => figures) ? HEIGHTS.withFigures : HEIGHTS.name;
  const top = (level: number) => level * (height + BETWEEN_LEVELS);
  const [across, down] = [width + 2 * MARGIN, top(Math.max(1, levels)) - BETWEEN_LEVELS + 2 * MARGIN];
  const classes = (node: TreeNode) =>
    Object.entries({
      [node.fate]: true,
      pruned: PRUNED.includes(node.fate),
      "on-path": node.isOnPath,
      current: node.isCurrent,
      lit: isSamePlace(node.known.cell, view.hovered ?? view.inspected),
    })
      .flatMap(([name, holds]) => (holds ? [name] : []))
      .join(" ");

  const branch = (node: TreeNode) =>
    node.parentX === undefined
      ? nothing
      : svg`<line class=${classes(node)} x1=${node.parentX} y1=${top(node.level) - BETWEEN_LEVELS} x2=${node.x} y2=${top(node.level)} />`;
  const box = (node: TreeNode) => {
    const { known, name, figures, fate, turn, isRepeat } = node;
    const facts = [figures, words.fates[fate], isRepeat ? words.metBefore : ""].filter(Boolean);
    return svg`<g class="twig ${classes(node)}" transform="translate(${node.x} ${top(node.level)})" role="listitem" aria-level=${node.level + 1}
        @pointerenter=${({ pointerType }: PointerEvent) => pointerType !== "touch" && commands.hover(known.cell)}
        @pointerleave=${() => commands.hover()}
        @click=${() => turn !== undefined && commands.seek(turn)}>
      <title>${context.words.cell(context.words.place(known.cell), facts)}</title>
      <rect x=${-node.width / 2} width=${node.width} height=${height} rx="7" />
      <text class="name" y="16.5">${name}</text>
      ${figures ? svg`<text class="figures" y="30">${figures}</text>` : nothing}
      ${turn === undefined ? nothing : svg`<text class="order" x="-5" y="-3.5">${turn}</text>`}
      ${isRepeat ? svg`<text class="repeat" x="5" y="-3.5">↺</text>` : nothing}
    </g>`;
  };

  const moment = [state.revision, view.lane, view.step, view.isSearching].join();
  const follow = (scroller?: Element) => {
    if (!scroller || followed.get(state) === moment) return;
    followed.set(state, moment);
    requestAnimationFrame(() => bringIntoView(scroller));
  };
  const bound = view.now?.bound;
  const notes = [
    method?.priority === "f" && formula("f"),
    bound !== undefined && (method?.priority === "f" ? words.bound : words.limit)(figure(bound)),
    isCut && words.cut(figure(nodes.length)),
  ];
  return html`<section class="tree ${isSolved ? "solved" : ""}" aria-label=${words.title}>
    <div class="heading"><b>${words.title}</b><span class="tally">${notes.filter(Boolean).join(" · ")}</span>
      <ul class="legend">
        <li><b aria-hidden="true">1</b>${words.turn}</li>
        <li><b aria-hidden="true">↺</b>${words.repeat}</li>
        <li><i class="swatch pruned"></i>${words.pruned}</li>
      </ul>
    </div>
    <div class="scroller" tabindex="0" role="group" aria-label=${words.title} ${ref(follow)}>
      <svg viewBox="${-MARGIN} ${-MARGIN} ${across} ${down}" .style=${`--across: ${across}; --down: ${down}`}>
        <g aria-hidden="true">${nodes.map(branch)}</g>
        <g role="list">${nodes.map(box)}</g>
      </svg>
    </div>
  </section>`;
}

/** Scrolls the panel alone, where `scrollIntoView` would move the host page too. */
function bringIntoView(scroller: Element): void {
  const twig = scroller.querySelector(".twig.current") ?? scroller.querySelector(".twig");
  if (!twig) return;
  const [box, room] = [twig.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const least = (before: number, after: number) => (before < 0 ? before : Math.max(0, after));
  // With room for its neighbours and its children.
  const across = least(box.left - box.width - room.left, box.right + box.width - room.right);
  const down = least(box.top - box.height - room.top, box.bottom + 1.5 * box.height - room.bottom);
  // A slide may be scaled.
  const scale = scroller.clientWidth / room.width;
  scroller.scrollBy(across * scale, down * scale);
}
