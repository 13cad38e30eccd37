// The widget's layout. Which parts there are depends on `panels`; where they go, on its width.
import { html, nothing } from "lit-html";
import { isFatal } from "../../model/model.ts";
import { hasPanel } from "../../model/panels.ts";
import type { View } from "../../model/view.ts";
import { figure } from "../format.ts";
import { describeError } from "../narration.ts";
import { lectern } from "../present/lectern.ts";
import type { Context } from "./context.ts";
import { textButton } from "./controls.ts";
import { partEditor } from "./graph/editor.ts";
import { estimatesNote, undrawnNote } from "./graph/notes.ts";
import { textEditor } from "./graph/text.ts";
import { legend } from "./legend.ts";
import { codePanel } from "./panels/code.ts";
import { comparison } from "./panels/comparison.ts";
import { exerciseBar } from "./panels/exercise.ts";
import { frontierPanel } from "./panels/frontier.ts";
import { frontierLine } from "./panels/frontier-line.ts";
import { pathsPanel } from "./panels/paths.ts";
import { withTree } from "./panels/tree.ts";
import { sentence } from "./sentence.ts";
import { settingsPanel } from "./settings.ts";
import { shortcuts } from "./shortcuts.ts";
import { toolbar } from "./toolbar.ts";
import { transport } from "./transport.ts";

/** A failed scene is shown as text, which for a huge one would stall the page. */
const MOST_CHARACTERS_SHOWN = 100_000;

/** What the element makes or works out itself. */
interface Shell {
  stage: HTMLElement;
  probes: HTMLElement;
  isDark: boolean;
  /** Whether the theme differs from the host's, and so needs its own background. */
  standsOut: boolean;
  announcement: string;
  /** Whether a lecture's notes can go beside the board at little cost to its size. */
  hasRoomBeside: boolean;
}

export function frame(context: Context, shell: Shell) {
  const { stage, probes, isDark, standsOut, announcement, hasRoomBeside } = shell;
  const { state, words } = context;
  const { view } = state;
  const label = state.setting("label");
  const { isPresenting } = state.inputs;
  if (view) stage.ariaLabel = `${label ?? words.maze}: ${describeSize(words, view)}`;
  return html`<figure class="frame ${isDark ? "dark" : ""} ${standsOut ? "stands-out" : ""}" lang=${words.language}
      aria-label=${label ?? words.maze}>
      ${probes}
      <div class="announcer" role="status">${announcement}</div>
      ${!view ? fallback(context) : isPresenting ? lectern(context, view, stage, hasRoomBeside) : layout(context, view, stage)}
      ${label && !isPresenting ? html`<figcaption>${label}</figcaption>` : nothing}
    </figure>`;
}

function fallback({ state: { problem, text }, words, commands }: Context) {
  if (!problem) return nothing;
  return html`<div class="fallback">
    <p role="alert">${describeError(words, problem)}</p>
    ${isFatal(problem) ? textButton(words.controls.tryAgain, commands.retry) : nothing}
    ${text ? html`<pre tabindex="0">${marked(text, problem.line)}</pre>` : nothing}
  </div>`;
}

const describeSize = (words: Context["words"], { graph, rows, cols }: View) =>
  graph ? words.graph.board(figure(graph.nodeCount), figure(graph.edgeCount)) : words.board(rows, cols);

/** A scene's text with one line marked, counted from 1 as an error counts. */
function marked(text: string, number?: number) {
  const lines = text
    .slice(0, MOST_CHARACTERS_SHOWN)
    .trimEnd()
    .split(/(?<=\n)/);
  if (number === undefined) return lines.join("");
  return html`${lines.slice(0, number - 1).join("")}<mark>${lines[number - 1]}</mark>${lines.slice(number).join("")}`;
}

function layout(context: Context, view: View, stage: HTMLElement) {
  const { state, isPreview } = context;
  const { isSecret } = state;
  const { graph } = view;
  const panel = (name: string, show: typeof codePanel, isAllowed = !isSecret) =>
    hasPanel(state, name) && isAllowed ? show(context, view) : nothing;
  const side = [
    panel("settings", settingsPanel, true),
    panel("frontier", frontierPanel),
    panel("code", codePanel, true),
    panel("paths", pathsPanel),
  ];
  const hasSide = side.some((part) => part !== nothing);
  return html`<div class="layout ${hasSide ? "has-side" : ""} ${hasPanel(state, "tools") ? "has-tools" : ""} ${graph ? "of-graph" : ""}">
    <div class="main">
      ${panel("tools", toolbar, true)} ${withTree(context, view, stage)} ${undrawnNote(context, view)}
      ${partEditor(context, view) ?? legend(context, view)} ${estimatesNote(context, view)} ${sentence(context, view)}
      ${isSecret || isPreview ? nothing : transport(context, view)}
      ${hasPanel(state, "settings") || hasPanel(state, "code") ? panel("frontier", frontierLine) : nothing}
      ${view.quiz ? exerciseBar(context, view.quiz) : nothing}
      ${view.lanes.length > 1 ? comparison(context, view) : nothing}
    </div>
    ${hasSide ? html`<div class="side">${side}</div>` : nothing}
    ${shortcuts(context)} ${textEditor(context)}
  </div>`;
}
